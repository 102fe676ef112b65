"""The dialog that takes an embedded page to a tab of its own."""

from candlebre.ui import widgets
from candlebre.ui.dialog import Dialog
from candlebre.wording import common as words


def full_size_dialog(link: str) -> Dialog:
    """A sandbox can forbid new tabs without a sign, so the address is shown as well."""
    new_tab = widgets.link(words.OPEN_IN_NEW_TAB, link, "expand", "primary", target="_blank")
    return Dialog(
        words.OPEN_FULL_SIZE, widgets.row(new_tab), widgets.readout(words.COPY_THE_ADDRESS, link, 3)
    )
