"""An embed's address and its iframe, and the dialog that writes them."""

from enum import auto
from typing import NamedTuple
from urllib.parse import urlencode, urlunsplit
from zlib import crc32

from candlebre import catalog
from candlebre.core.errors import quoted
from candlebre.draw import colours, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, pgettext
from candlebre.ui import widgets
from candlebre.ui.host import Host
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers

HEIGHT = 640
ALL_GAMES = "all-games"
"""The folder of the poster for the whole site. Each game's has the game's id."""
_THEMES = {"": _("As on this site"), "light": _("Light"), "dark": _("Dark")}
_POSITION = "position"
_EXAMPLES = {"accent": marks.BRASS, "background": "#1f130a"}


class Embed(NamedTuple):
    only: str = ""
    theme: str = ""
    accent: str = ""
    background: str = ""
    """The accent and the background are #rrggbb."""
    fragment: str = ""
    waits: bool = True
    """Whether the frame shows a poster until it is touched."""
    language: str = ""
    """With none, each visitor's own."""

    @property
    def source(self) -> str:
        """The frame's address, relative to the site's."""
        poster = f"{self.only or ALL_GAMES}/" if self.waits else ""
        return poster + self._ending("embed")

    @property
    def link(self) -> str:
        """The address that opens the same game and colours in a tab of its own."""
        has_own_page = self.only and not self.fragment
        return (f"{self.only}/" if has_own_page else "") + self._ending()

    def _ending(self, flag: str = "") -> str:
        look = {"theme": self.theme, "accent": self.accent[1:], "background": self.background[1:]}
        fields = {"only": self.only, **look, "lang": self.language}
        chosen = [pair for pair in fields.items() if pair[1]]
        query = "&".join(filter(None, (flag, urlencode(chosen))))
        return urlunsplit(("", "", "", query, self.fragment))


def iframe(source: str, title: str) -> str:
    """The embed code as plain text, so that a page shows it and does not obey it."""
    frame = tag(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=HEIGHT,
        loading="lazy",
        allow="clipboard-write; web-share",
        style="border:0;max-width:900px;max-height:100svh",
    )
    return str(frame)


class EmbedAction(Action):
    SHOW = auto()
    """Its value is a game's id, `_POSITION`, or "" for all the games."""
    THEME = auto()
    LANGUAGE = auto()
    ACCENT = auto()
    BACKGROUND = auto()
    TOGGLE_WAITING = auto()


class EmbedDialog(Dialog):
    def __init__(self, host: Host, fragment: str, game: str) -> None:
        """`fragment` may be the address of a position in `game`, to offer too."""
        super().__init__(_("Embed in a web page"))
        self._site, self._fragment, self._game = host.site, fragment, game
        self._address = host.address.removesuffix("index.html")
        self._choices = {"": _("All the games")} if len(catalog.BOXES) > 1 else {}
        self._choices |= {box.id: box.title for box in catalog.BOXES}
        if fragment:
            self._choices[_POSITION] = _("This position")
        self._shown = _POSITION if fragment else game or next(iter(self._choices))
        asked = self._site.asked
        self._theme = asked["theme"] if asked.get("theme") in _THEMES else ""
        self._typed = {name: colours.read(asked.get(name, "")) for name in _EXAMPLES}
        self._waits, self._language = True, ""

    def handlers(self) -> Handlers:
        return {
            EmbedAction.SHOW: self._show,
            EmbedAction.THEME: self._set_theme,
            EmbedAction.LANGUAGE: self._set_language,
            EmbedAction.ACCENT: lambda text: self._typed.update(accent=text),
            EmbedAction.BACKGROUND: lambda text: self._typed.update(background=text),
            EmbedAction.TOGGLE_WAITING: lambda __: self._toggle_waiting(),
        }

    def body(self) -> Child:
        embed = self._embed()
        # A frame with another id is a new one. A change of address would add to the history.
        name = f"preview-{crc32(embed.source.encode(errors='replace')):x}"
        preview = tag("iframe", src=embed.source, id=name, title=_("Preview"), cls="preview")
        columns = tag("div", self._controls(embed)), tag("div", preview, self._results(embed))
        return tag("div", columns, cls="embedding")

    def _embed(self) -> Embed:
        accent, background = map(colours.read, self._typed.values())
        embed = Embed(self._shown, "" if background else self._theme, accent, background)
        if self._shown == _POSITION:
            embed = embed._replace(only=self._game, fragment=self._fragment)
        return embed._replace(waits=self._waits, language=self._language)

    def _controls(self, embed: Embed) -> Child:
        shown = [
            widgets.chip(label, EmbedAction.SHOW, name, name == self._shown)
            for name, label in self._choices.items()
        ]
        theme = self._theme
        if embed.background:
            theme = "dark" if colours.is_dark(embed.background) else "light"
        themes = [
            widgets.chip(label, EmbedAction.THEME, name, name == theme)
            for name, label in _THEMES.items()
        ]
        named = {code: widgets.language(code, name) for code, name in self._site.languages.items()}
        languages = [
            widgets.chip(label, EmbedAction.LANGUAGE, code, code == self._language)
            for code, label in {"": _("Auto"), **named}.items()
        ]
        note = _("{text} is passed over. A colour is a code such as #c9a227.")
        notes = [
            note.format(text=quoted(text))
            for text in self._typed.values()
            if text.strip() and not colours.read(text)
        ]
        if self._theme not in ("", theme):
            notes.append(_("With a background, the theme follows it."))
        return (
            widgets.group(pgettext("what an embed shows", "Show"), shown)
            if len(shown) > 1
            else None,
            widgets.group(_("Theme"), themes),
            widgets.group(_("Language"), languages),
            widgets.row(
                self._colour(
                    "accent", EmbedAction.ACCENT, _("Button colour"), _("Pick the button colour")
                ),
                self._colour(
                    "background", EmbedAction.BACKGROUND, _("Background"), _("Pick the background")
                ),
                cls="colours",
            ),
            tag("p", " ".join(notes), cls="note", aria_live="polite"),
            widgets.switch(
                _("Wait for a tap"),
                _("Your page loads only a picture until a visitor presses Play."),
                EmbedAction.TOGGLE_WAITING,
                "",
                self._waits,
            ),
        )

    def _colour(self, name: str, action: Action, label: str, picker_label: str) -> Markup:
        typed, example = self._typed[name], self._site.colours.get(name) or _EXAMPLES[name]
        box = tag(
            "input",
            type="text",
            id=f"embed-{name}",
            value=typed,
            maxlength=20,
            spellcheck="false",
            autocapitalize="none",
            data_changed=str(action),
        )
        picker = tag(
            "input",
            type="color",
            id=f"pick-{name}",
            value=colours.read(typed) or example,
            aria_label=picker_label,
            data_changed=str(action),
        )
        return widgets.row(tag("label", tag("span", label), box, cls="field"), picker)

    def _results(self, embed: Embed) -> Child:
        title = catalog.find(embed.only).title if embed.only else self._site.title
        code, link = iframe(self._address + embed.source, title), self._address + embed.link
        copy = widgets.button(_("Copy"), AppAction.COPY, code, icon="copy", cls="primary")
        wordpress = _(
            "In WordPress, paste the link on a line of its own. It then shows the games from the "
            "start, in this site’s own colours."
        )
        return (
            widgets.readout(_("Paste this where your site takes HTML"), code, 4),
            widgets.row(copy),
            widgets.readout(_("Or use a plain link"), link, 2),
            widgets.row(widgets.button(_("Copy link"), AppAction.COPY, link, icon="copy")),
            tag("p", wordpress, cls="note")
            if self._site.has_oembed and not embed.fragment
            else None,
        )

    def _show(self, name: str) -> None:
        self._shown = name

    def _set_language(self, language: str) -> None:
        self._language = language

    def _set_theme(self, name: str) -> None:
        self._theme = name

    def _toggle_waiting(self) -> None:
        self._waits = not self._waits
