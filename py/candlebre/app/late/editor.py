"""Setting up any position."""

from candlebre import catalog
from candlebre.api import Match
from candlebre.app import address, dialogs, frame_view, seat_view, widgets
from candlebre.app.board_screen import BoardScreen
from candlebre.app.late import sharing
from candlebre.app.late.draft import Draft
from candlebre.app.scene import Scene
from candlebre.app.shell import Dialog, Screen, Shell
from candlebre.core.game import View
from candlebre.draw import diagram
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, flag, tag

ERASER = ""


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    return EditorScreen(shell, Draft(catalog.find(fields["edit"]), fields))


class EditorScreen(BoardScreen):
    extra_height = 7.0

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell, Match(draft.game))
        self.draft = draft
        self.brush = draft.controls.palette()[0]
        self.checked = draft.check()

    def obstacle(self) -> str:
        return "Press Play to make moves from this position."

    def seats(self) -> tuple[str, ...]:
        return ()

    def match_in_play(self) -> Match:
        return self.checked if isinstance(self.checked, Match) else self.match

    def scene(self) -> Scene:
        view = View(self.draft.board, self.draft.turn, "editing", {}, {})
        return Scene(self.art(), self.controls, view, self.table, False, self.cursors)

    def _edited(self, said: str = "") -> None:
        draft = self.draft
        self.checked = draft.check()
        if self.match.game is not draft.game:
            self.set_game(Match(draft.game))
        self.set_position(self.match)
        if self.brush not in (ERASER, *draft.controls.palette()):
            self.brush = ERASER
        self.shell.show_address(address.write({"edit": self.box.id, **draft.tags}))
        self.host.announce(said)

    def on_tap(self, name: str) -> None:
        if name in self.draft.game.cells:
            self.note_cursor(name)
            self.draft.put(name, self.brush)
            piece = self.draft.board.get(name)
            self._edited(f"{name}: {self.controls.describe(piece, name) if piece else 'empty'}.")
            self.shell.sound((0, "place"))

    def on_brush(self, piece: str) -> None:
        self.brush = piece

    def on_hold(self, piece: str) -> None:
        self.draft.toggle_in_hand(piece)
        self._edited()

    def on_deal(self, _: str) -> None:
        self.draft.deal(self.shell.rng)
        self._edited("Hands dealt.")

    def on_option(self, choice: str) -> None:
        self.draft.choose(*choice.split("="))
        self._edited()

    def on_first(self, side: str) -> None:
        self.draft.turn = side
        self._edited()

    def on_clear(self, _: str) -> None:
        self.draft.reset()
        self.draft.board = {}
        self._edited("Cleared.")

    def on_reset(self, _: str) -> None:
        self.draft.reset()
        self._edited("Reset.")

    def _valid(self) -> Match | None:
        if isinstance(self.checked, str):
            self.shell.notify(self.checked)
            return None
        return self.checked

    def on_best(self, _: str) -> None:
        if match := self._valid():
            self.remark = "Looking for the best move…"
            self.shell.ask({"kind": "hint", **match.sight()._asdict()}, self._show_best)

    def _show_best(self, hint: list[str]) -> None:
        match = self.match_in_play()
        self.table.hint = match.game.gesture(
            match.position, match.game.read_move(match.position, hint[0])
        )
        self.remark = f"Best is {hint[0]}. {hint[1]}"
        self.host.announce(self.remark)

    def on_begin(self, _: str) -> None:
        if match := self._valid():
            game = {"new": self.box.id, **match.game.tags}
            links = [widgets.link("Two players", f"#{address.write(game)}", "people")] + [
                widgets.link(
                    f"{side.title()} against the computer",
                    "#"
                    + address.write(game | {"opponent": "computer", "level": "5", "side": side}),
                    "computer",
                )
                for side in match.game.sides
            ]
            self.shell.dialog = Dialog("Play from here", widgets.row(links, cls="stacked"))

    def on_share(self, _: str) -> None:
        if match := self._valid():
            self.shell.dialog = sharing.ShareDialog(self.shell, match)

    def on_picture(self, _: str) -> None:
        art = self.box.art(self.draft.game, 2 * self.flipped)
        content = diagram.position(art, self.draft.board)
        svg = diagram.document(art.frame, content, defs=art.defs, label=self.box.title)
        self.host.outbox.download(f"{self.box.id}.svg", svg)

    def on_set_up(self, _: str) -> None:
        self.shell.dialog = dialogs.Live("Set-up", self._set_up)

    def on_hands(self, _: str) -> None:
        self.shell.dialog = dialogs.Live("Cards in hand", self._hands)

    def _set_up(self) -> Child:
        draft, button = self.draft, widgets.button
        sides = [widgets.chip(s.title(), "first", s, s == draft.turn) for s in draft.rules.sides]
        options = [
            widgets.group(
                option.label,
                [
                    widgets.chip(c.label, "option", f"{option.tag}={c.value}", c.value in chosen)
                    for c in option.choices
                ],
            )
            for option in draft.rules.options
            for chosen in [
                draft.options.get(
                    option.tag, "" if option.many else option.choices[0].value
                ).split()
            ]
        ]
        board = button("Clear", "clear", picture="bin"), button("Reset", "reset", picture="turn")
        return widgets.group("To move", sides), options, widgets.group("The board", board)

    def _hands(self) -> Child:
        draft = self.draft
        return (
            widgets.row(
                widgets.button("Deal enough for the grid", "deal", picture="magic", cls="primary")
            ),
            [
                widgets.group(
                    f"{side.title()} holds {len(hand)}",
                    [
                        self._swatch(card, "hold", card in hand)
                        for card in draft.controls.palette()
                        if draft.game.owner(card) == side
                    ],
                )
                for side, hand in draft.hands.items()
            ],
        )

    def _swatch(self, piece: str, action: str, chosen: bool) -> Child:
        art = self.art()
        return tag(
            "button",
            seat_view.card_picture(art, piece, art.hand_tilt) if piece else icon("bin"),
            type="button",
            cls="swatch",
            data_do=action,
            data_value=piece,
            aria_pressed=flag(chosen),
            aria_label=self.controls.describe(piece) if piece else "Eraser",
        )

    def frame(self, scene: Scene) -> frame_view.Frame:
        tool, draft = self.tool, self.draft
        problem = self.checked if isinstance(self.checked, str) else ""
        palette = [
            self._swatch(p, "brush", p == self.brush) for p in (ERASER, *draft.controls.palette())
        ]
        how = "Choose a piece, and tap the board. More taps turn or remove it."
        return frame_view.Frame(
            kind="editor",
            title="Editor",
            back=f"#game={self.box.id}",
            headline="Not ready to play" if problem else f"{draft.turn.title()} to move",
            detail=problem,
            message=self.guidance("" if problem and draft.board else how),
            dock=(
                tool("Set-up", "set_up", "settings"),
                tool("Hands", "hands", "copy") if draft.controls.keeps_hands else None,
                tool("Best move", "best", "hint"),
                tool("Share", "share", "send"),
                tool("SVG", "picture", "save"),
                tool("Play", "begin", "play"),
            ),
            panel=tag("div", palette, cls="palette", role="group", aria_label="Pieces"),
        )
