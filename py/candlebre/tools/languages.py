"""The gettext catalogues in `locale/`: keeping, checking and compiling them, and speaking one.

`python -m candlebre.tools.languages` brings them up to date with the source, and lists what is
left for a translator to do.
"""

import io
import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from typing import ParamSpec, TypeVar

from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from candlebre import i18n
from candlebre.core.errors import quoted
from candlebre.formats.text import read_text
from candlebre.tools.checkout import PACKAGE, cached, write_file
from candlebre.tools.errors import CommandError, complain

FOLDER = PACKAGE / "locale"
TEMPLATE = FOLDER / "messages.pot"
_SELF = Path(__file__)
_LIMIT_MB = 5
_LINE = re.compile(r'|#.*|(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"([^"\\]|\\.)*"')
_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""With today's date in it, a catalogue would change at every update."""
_CALL = """import pickle, sys
function, args, keywords = pickle.load(sys.stdin.buffer)
try:
    outcome = function(*args, **keywords), None
except Exception as error:
    import traceback
    error.add_note(traceback.format_exc())
    outcome = None, error
with open(sys.argv[1], "wb") as file:
    pickle.dump(outcome, file)
"""

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def files() -> dict[str, Path]:
    """Each translation's file, by its language as `<html lang>` has it."""
    paths = sorted(FOLDER.glob("*.po"))
    for path in paths:
        if not localedata.exists(path.stem):
            raise CommandError(f"{path}: Name it by a language's code, such as it.po or pt_BR.po.")
    return {path.stem.replace("_", "-"): path for path in paths}


def names() -> dict[str, str]:
    """Every language on offer, English first, with the name that it has for itself."""
    own = {code: str(Locale.parse(code, "-").display_name) for code in (i18n.ENGLISH, *files())}
    return {code: name[0].upper() + name[1:] for code, name in own.items()}


def find(text: str) -> str:
    """The language on offer that has this code, such as "de" or "de_AT", or this name. Or ""."""
    asked = text.casefold().replace("_", "-")
    for wanted in (asked, asked.partition("-")[0]):
        for code, name in names().items():
            english = str(Locale.parse(code, "-").english_name)
            if wanted in map(str.casefold, (code, name, english)):
                return code
    return ""


def read(path: Path) -> Catalog:
    """Babel would take a text's first and last letters for its quotes, so lines are checked."""
    lines = read_text(path.read_bytes(), _LIMIT_MB, complain).replace("\r", "").split("\n")
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):
            advice = 'A text stands between plain quotes on one line, and \\" is a quote inside it.'
            raise CommandError(f"{path}: Line {number}, {quoted(line)}: {advice}")
    try:
        catalogue = read_po(lines, None if path == TEMPLATE else path.stem, abort_invalid=True)
    except PoFileError as error:
        raise CommandError(f"{path}: Line {error.lineno + 1} is out of place: {error}") from None
    catalogue.charset = "utf-8"
    return catalogue


def compiled(language: str) -> bytes:
    """The catalogue as `i18n` reads it. A phrase that is missing or fuzzy stays English."""

    def make() -> bytes:
        if wrong := list(_mistakes(catalogue := read(path))):
            raise CommandError("\n".join(f"{path}: {mistake}" for mistake in wrong))
        write_mo(buffer := io.BytesIO(), catalogue)
        return buffer.getvalue()

    path = files()[language]
    return cached("catalogue", {each.name: each.read_bytes() for each in (path, _SELF)}, make)


def speaking(
    language: str,
    function: Callable[Arguments, Result],
    *args: Arguments.args,
    **keywords: Arguments.kwargs,
) -> Result:
    """Call a function in a process that speaks the language. What goes in and out is pickled."""
    if language == i18n.LANGUAGE:
        return function(*args, **keywords)
    with TemporaryDirectory() as folder:
        catalogue, answer = Path(folder, "catalogue.mo"), Path(folder, "answer")
        settings = {i18n.CATALOGUE: "", "PYTHONPATH": os.pathsep.join(sys.path)}
        if language != i18n.ENGLISH:
            catalogue.write_bytes(compiled(language))
            settings[i18n.CATALOGUE] = str(catalogue)
        call, command = pickle.dumps((function, args, keywords)), [sys.executable, "-Pc", _CALL]
        subprocess.run([*command, answer], input=call, env=os.environ | settings, check=True)
        result: Result
        result, error = pickle.loads(answer.read_bytes())
    if error:
        raise error
    return result


def in_each(function: Callable[[], Result]) -> dict[str, Result]:
    """What a function gives in every language on offer."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        calls = {code: pool.submit(speaking, code, function) for code in names()}
    return {code: call.result() for code, call in calls.items()}


def extract() -> Catalog:
    """Every phrase in the source, file by file."""
    template = Catalog(project="Candle'Bre Games", header_comment="", creation_date=_NO_DATE)
    found = extract_from_dir(
        PACKAGE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for path, line, phrase, comments, context in found:
        template.add(phrase, None, [(path, line)], auto_comments=comments, context=context)
    return template


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # gettext's own check of Python's gaps would refuse a gap that asks for a case.
        message.flags -= {"python-brace-format", "python-format"}
    write_po(buffer := io.BytesIO(), catalogue, 100, ignore_obsolete=True, include_lineno=False)
    write_file(path, buffer.getvalue())


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is wrong, stale or missing in a translation, each with its English phrase."""
    yield from _mistakes(catalogue)
    wanted = {(each.context, each.id): each for each in template if each.id}
    given = {(each.context, each.id): each for each in catalogue if each.id}
    for key, message in (wanted | given).items():
        if key not in wanted or not _is_translated(message):
            yield f"{'Missing' if key in wanted else 'Stale'}: {_forms(message.id)[0]}"


def _is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(_forms(message.string))


_READ_BY_THE_CODE = {
    "1,234.5%": (r"1\D234\D5\D+", "Keep the digits, with a mark after the 1, the 4 and the 5"),
    "1252": ("125[0-8]", "Give a number from 1250 to 1258"),
}
"""The phrases that are settings, each with the form that it must have."""


def _mistakes(catalogue: Catalog) -> Iterator[str]:
    """What would break a screen or a kit."""
    messages = list(filter(_is_translated, catalogue))
    texts = (text for each in messages for text in _forms(each.string))
    cases = {name for text in texts for name in i18n.split_forms(text)[1]}
    for message in messages:
        mistake = _wrong_gaps(message, cases)
        form, advice = _READ_BY_THE_CODE.get(str(message.id), ("", ""))
        if form and not re.fullmatch(form, str(message.string)):
            mistake = advice
        if mistake:
            yield f"{mistake}: {_forms(message.id)[0]}"


def _wrong_gaps(message: Message, cases: set[str]) -> str:
    """A singular may leave out the count only where the English one does."""
    english = [_gaps(text) for text in _forms(message.id)]
    formats = dict(set.union(*english))
    for place, translation in enumerate(_forms(message.string)):
        usual, others = i18n.split_forms(translation)
        for text in filter(None, (usual, *others.values())):
            try:
                gaps = _gaps(text)
            except ValueError:
                return "An odd brace"
            for name, spec in gaps:
                if name not in formats or (formats[name] and spec != formats[name]):
                    return f"Wrong gap {{{name}}}"
                if not formats[name] and not set(_cases_in(spec)) <= cases:
                    return f"Unknown case in {{{name}:{spec}}}"
            shown = {name for name, spec in gaps if "|" not in spec}
            if lacking := dict(english[-1 if place else 0]).keys() - shown:
                return f"No gap {{{min(lacking)}}}"
    return ""


def _gaps(text: str) -> set[tuple[str, str]]:
    fields = (field[1:3] for field in Formatter().parse(text))
    return {(name, spec or "") for name, spec in fields if name is not None}


def _cases_in(spec: str) -> list[str]:
    usual, choices = i18n.split_forms(spec)
    return list(choices) or ([usual] if usual else [])


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def update() -> None:
    """A phrase whose English has changed keeps its translation, marked as fuzzy."""
    template = extract()
    write(TEMPLATE, template)
    for path in files().values():
        catalogue = read(path)
        catalogue.update(template, update_creation_date=False)
        write(path, catalogue)
        for fault in faults(catalogue, template):
            print(f"{path.name}: {fault}")


if __name__ == "__main__":
    try:
        update()
    except CommandError as refusal:
        sys.exit(str(refusal))
