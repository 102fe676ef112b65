"""Sending a link in one tap."""

from candlebre.ui.host import Host
from candlebre.wording import common
from candlebre.wording import play as words


def share_or_copy(host: Host, title: str, link: str) -> bool:
    """Return whether it went to the share sheet. A frame is seldom allowed to use that."""
    if host.outbox.can_share and not host.embedded:
        host.outbox.share(title, link, words.SHARE_REFUSED)
        return True
    host.outbox.copy(link, common.COPY_REFUSED)
    return False
