"""The question before something is deleted."""

from candlebre.draw.markup import tag
from candlebre.ui import widgets
from candlebre.ui.actions import Action, AppAction
from candlebre.ui.dialog import Dialog
from candlebre.wording import saving as words


def confirm(
    title: str,
    text: str,
    delete: Action,
    key: str,
    yes: str = words.DELETE,
    no: str = words.KEEP_IT,
) -> Dialog:
    answers = widgets.row(
        widgets.button(yes, delete, key, icon="bin", cls="primary"),
        widgets.button(no, AppAction.CLOSE_DIALOG),
    )
    return Dialog(title, tag("p", text), answers)
