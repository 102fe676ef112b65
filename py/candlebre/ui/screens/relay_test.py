"""The owner's test of the site's relay, which says in plain words what is wrong."""

from enum import auto
from functools import partial
from urllib.parse import urlsplit

from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _
from candlebre.play.live.invitation import Identity
from candlebre.play.live.probe import Probe, Step
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.services import Services

_STEPS = {
    Step.ADDRESS: (
        _("The relay answers"),
        _(
            "The address is wrong, or the relay is not running. Check its host, its port for "
            "secure WebSocket, and its path, which is often /mqtt. Being offline, an untrusted "
            "certificate, or ws:// on an https:// site has the same effect."
        ),
    ),
    Step.LOGIN: (
        _("It lets the games in"),
        _("The name or the password is wrong. Both go before an @ in site.toml’s relay."),
    ),
    Step.SUBSCRIBE: (
        _("It lets them listen"),
        _("There is no permission to subscribe. Allow this user to subscribe to candlebre/#."),
    ),
    Step.PUBLISH: (
        _("It passes a message on"),
        _(
            "There is no permission to publish. Allow this user to publish and subscribe to "
            "candlebre/#."
        ),
    ),
    Step.RETAIN: (
        _("It keeps a message for later"),
        _(
            "The relay keeps no retained messages, so friends can play only while both are there. "
            "Switch them on, or check whether its limit on them has been reached."
        ),
    ),
}
"""What each step shows, and what to do if it fails."""


class RelayTestAction(Action):
    AGAIN = auto()


class RelayTestScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._host = services.host
        self._probe: Probe | None = None
        self._attempt = object()
        self._obstacle = ""
        if not self._host.site.relay:
            self._obstacle = _("This site has no relay. Set one in site.toml, and publish again.")
        elif not self._host.can_encrypt:
            self._obstacle = _("A live game needs a page whose address starts with https.")
        else:
            self._begin()

    def handlers(self) -> Handlers:
        return {RelayTestAction.AGAIN: lambda __: self._begin()}

    def close(self) -> None:
        self._attempt = object()
        if self._probe:
            self._probe.close()
            self._probe = None

    def view(self, parts: Parts) -> None:
        relay, probe = urlsplit(self._host.site.relay), self._probe
        address = relay._replace(netloc=relay.netloc.rpartition("@")[2]).geturl()
        state = "" if not (probe and probe.is_over) else probe.step.name.lower()
        again = widgets.button(_("Test again"), RelayTestAction.AGAIN, icon="turn")
        steps = (
            tag("p", address, translate="no"),
            tag("ol", map(self._line, _STEPS), cls="checklist"),
        )
        page = widgets.page(
            _("Test live play"),
            routes.Menu(),
            widgets.lid(None),
            tag("p", self._verdict(), cls="aim", role="status", data_relay=state or None),
            None if self._obstacle else (steps, widgets.row(again)),
        )
        parts.fill("app", page)

    def _begin(self) -> None:
        def start(attempt: object, identity: Identity) -> None:
            if attempt is self._attempt:
                self._probe = Probe(network, identity, partial(self._host.interrupt, lambda: None))

        self.close()
        network = self._host.network()
        network.new_identity(partial(start, self._attempt))

    def _verdict(self) -> str:
        probe = self._probe
        if not (probe and probe.is_over):
            return self._obstacle or _("Testing the relay…")
        return _STEPS[probe.step][1] if probe.has_failed else _("All is well. Live play works.")

    def _line(self, step: Step) -> Markup:
        probe, (picture, cls, state) = self._probe, ("pause", None, _("not tested"))
        if probe and step < probe.step:
            picture, cls, state = "yes", "passed", _("yes")
        elif probe and probe.has_failed and step is probe.step:
            picture, cls, state = "close", "failed", _("no")
        return tag(
            "li", icon(picture), _STEPS[step][0], tag("span", f", {state}", cls="unseen"), cls=cls
        )
