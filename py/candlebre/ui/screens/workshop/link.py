"""A design as the fields of an address.

They are its version, its name, its tags, and last a checksum, which shows a link that was cut off.
A link that is written by hand needs neither the version nor the checksum.
"""

from zlib import crc32

from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.core.game import RULES_NAME, Tags
from candlebre.core.notation import plain
from candlebre.formats.links import Fields
from candlebre.ui.screens.workshop.design import Design
from candlebre.wording import workshop as words

VERSION = "1"


def write(design: Design) -> Fields:
    fields = {tag.lower(): value for tag, value in design.tags.items()}
    return {"v": VERSION, **fields, "check": _checksum(design.tags)}


def read(box: Box, fields: Fields) -> Design | None:
    """None if the fields hold no design."""
    tags = {
        tag: plain(fields[tag.lower()]) for tag in box.rules.rule_tags() if tag.lower() in fields
    }
    if RULES_NAME.lower() in fields:
        tags[RULES_NAME] = fields[RULES_NAME.lower()]
    if "v" not in fields:
        return Design(box, tags) if tags else None
    if fields["v"].isdigit() and fields["v"] != VERSION:
        raise RecordError(words.LINK_IS_NEWER)
    if fields.get("check") != _checksum(tags):
        raise RecordError(words.LINK_IS_DAMAGED)
    return Design(box, tags)


def _checksum(tags: Tags) -> str:
    text = "\n".join(f"{tag} {tags[tag]}" for tag in sorted(tags))
    return f"{crc32(text.encode(errors='replace')):08x}"
