"""The dialog that writes an iframe and a link for another site."""

from enum import auto
from zlib import crc32

from candlebre import catalog
from candlebre.core.errors import quoted
from candlebre.draw import colours, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import embeds, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.embeds import Embed
from candlebre.ui.host import Host
from candlebre.wording import embedding as words

_POSITION = "position"
_EXAMPLES = {"accent": marks.BRASS, "background": "#1f130a"}


class EmbedAction(Action):
    SHOW = auto()
    """Its value is a game's id, `_POSITION`, or "" for all the games."""
    THEME = auto()
    ACCENT = auto()
    BACKGROUND = auto()
    TOGGLE_WAITING = auto()


class EmbedDialog(Dialog):
    def __init__(self, host: Host, fragment: str, game: str) -> None:
        """`fragment` may be the address of a position in `game`, to offer too."""
        super().__init__(words.TITLE)
        self._site, self._fragment, self._game = host.site, fragment, game
        self._address = host.address.removesuffix("index.html")
        self._choices = {"": words.ALL_GAMES} if len(catalog.BOXES) > 1 else {}
        self._choices |= {box.id: box.title for box in catalog.BOXES}
        if fragment:
            self._choices[_POSITION] = words.THIS_POSITION
        self._shown = _POSITION if fragment else next(iter(self._choices))
        asked = self._site.asked
        self._theme = asked["theme"] if asked.get("theme") in words.THEMES else ""
        self._typed = {name: colours.read(asked.get(name, "")) for name in _EXAMPLES}
        self._waits = True

    def handlers(self) -> Handlers:
        return {
            EmbedAction.SHOW: self._show,
            EmbedAction.THEME: self._set_theme,
            EmbedAction.ACCENT: lambda text: self._typed.update(accent=text),
            EmbedAction.BACKGROUND: lambda text: self._typed.update(background=text),
            EmbedAction.TOGGLE_WAITING: lambda _: self._toggle_waiting(),
        }

    def body(self) -> Child:
        embed = self._embed()
        # A frame with another id is a new one. A change of address would add to the history.
        name = f"preview-{crc32(embed.source.encode(errors='replace')):x}"
        preview = tag("iframe", src=embed.source, id=name, title=words.PREVIEW, cls="preview")
        columns = tag("div", self._controls(embed), preview), tag("div", self._results(embed))
        return tag("div", columns, cls="embedding")

    def _embed(self) -> Embed:
        accent, background = map(colours.read, self._typed.values())
        embed = Embed(self._shown, "" if background else self._theme, accent, background)
        if self._shown == _POSITION:
            embed = embed._replace(only=self._game, fragment=self._fragment)
        return embed._replace(waits=self._waits)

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
            for name, label in words.THEMES.items()
        ]
        notes = [
            words.NOT_A_COLOUR.format(text=quoted(text))
            for text in self._typed.values()
            if text.strip() and not colours.read(text)
        ]
        if self._theme not in ("", theme):
            notes.append(words.BACKGROUND_DECIDES)
        return (
            widgets.group(words.SHOW, shown) if len(shown) > 1 else None,
            widgets.group(words.THEME, themes),
            widgets.row(
                self._colour("accent", EmbedAction.ACCENT),
                self._colour("background", EmbedAction.BACKGROUND),
                cls="colours",
            ),
            tag("p", " ".join(notes), cls="note", aria_live="polite"),
            widgets.switch(*words.WAITS_SWITCH, EmbedAction.TOGGLE_WAITING, "", self._waits),
        )

    def _colour(self, name: str, action: Action) -> Markup:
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
            aria_label=words.PICK[name],
            data_changed=str(action),
        )
        return widgets.row(tag("label", tag("span", words.COLOURS[name]), box, cls="field"), picker)

    def _results(self, embed: Embed) -> Child:
        title = catalog.find(embed.only).title if embed.only else self._site.title
        code, link = embeds.iframe(self._address + embed.source, title), self._address + embed.link
        return (
            widgets.readout(words.CODE, code, 4),
            widgets.row(
                widgets.button(words.COPY, AppAction.COPY, code, icon="copy", cls="primary")
            ),
            widgets.readout(words.LINK, link, 2),
            widgets.row(widgets.button(words.COPY_LINK, AppAction.COPY, link, icon="copy")),
            tag("p", words.IN_WORDPRESS, cls="note")
            if self._site.has_oembed and not embed.fragment
            else None,
        )

    def _show(self, name: str) -> None:
        self._shown = name

    def _set_theme(self, name: str) -> None:
        self._theme = name

    def _toggle_waiting(self) -> None:
        self._waits = not self._waits
