"""The dialog for an error of ours, and the report that it offers."""

from candlebre.core.match import Match
from candlebre.draw.markup import tag
from candlebre.formats import code, record
from candlebre.ui import routes, widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.dialog import Dialog
from candlebre.wording import common as words


def match_report(match: Match) -> str:
    """The record, or a link where a record would spell out hidden cards."""
    if match.has_secrets:
        return widgets.href(routes.GivenGame("play", code.write(match)))
    return record.write(match)


def crash_dialog(screen_report: str, trace: str) -> Dialog:
    # The trace goes in a comment, so that the whole report opens as a record.
    comment = trace.replace("{", "(").replace("}", ")")
    report = f"{screen_report}\n{{{comment}}}\n"
    return Dialog(
        words.CRASH_TITLE,
        tag("p", words.CRASH_TEXT),
        widgets.readout(words.CRASH_REPORT, report, 6),
        widgets.row(
            widgets.button(words.COPY_THE_REPORT, AppAction.COPY, report, icon="copy"),
            widgets.button(words.PLAY_ON, AppAction.CLOSE_DIALOG, cls="primary"),
        ),
    )
