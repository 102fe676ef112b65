"""The text of a file or a paste, or advice for a file that holds something else."""

from candlebre.core.errors import RecordError, Warn
from candlebre.formats import encoding
from candlebre.i18n import _

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Documents and spreadsheets start alike. Only the names of their parts tell them apart.
_SPREADSHEET_PARTS = (b"xl/workbook.", b"opendocument.spreadsheet", b"W\0o\0r\0k\0b\0o\0o\0k\0")


def read_text(data: str | bytes, limit_mb: int, warn: Warn) -> str:
    if not isinstance(data, str | bytes):
        raise RecordError(f"This should be text, not {type(data).__name__}.")
    check_size(len(data), limit_mb)
    if isinstance(data, bytes):
        _refuse_other_formats(data)
        data = encoding.decode(data, warn)
    text = data.lstrip("\ufeff").rstrip("\x00\x1a")
    _refuse_other_formats(text[:20].lstrip().encode(errors="replace"))
    return text


def check_size(size: int, limit_mb: int) -> None:
    if size > limit_mb * 1_000_000:
        message = _("This is too large to be read: the limit is {limit} MB.")
        raise RecordError(message.format(limit=limit_mb))


def _refuse_other_formats(data: bytes) -> None:
    advice = _("Open it and copy its text, or save it as plain text (.txt).")
    for_cells = _("Copy a spreadsheet's cells and paste them as text, or save it as CSV (.csv).")
    if data.startswith((_ZIP, _OLD_OFFICE)) and any(part in data for part in _SPREADSHEET_PARTS):
        cause, advice = _("This is a spreadsheet, not plain text."), for_cells
    elif data.startswith(_ZIP) and b"Index/Document.iwa" in data:
        cause = _("This is a Numbers or Pages file, not plain text.")
        advice = f"{advice} {for_cells}"
    elif data.startswith(_ZIP):
        cause = _("This is a Word, OpenDocument, Pages or zip file, not plain text.")
    elif data.startswith(_OLD_OFFICE):
        cause = _("This is a Word file, not plain text.")
    elif data.startswith(b"{\\rtf"):
        cause = _("This is RTF (rich text), not plain text.")
    elif data.startswith(b"%PDF-"):
        cause = _("This is a PDF, not plain text.")
    elif data.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        cause = _("This is a picture, not plain text.")
        # Translators: "Names and pictures" is a button.
        advice = _("To put a photo on a card, press Names and pictures in the workshop.")
    else:
        return
    raise RecordError(f"{cause} {advice}")
