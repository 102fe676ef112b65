"""A screen that shows a position: its layout, its seats, and moves being made."""

from candlebre import catalog
from candlebre.api import Match
from candlebre.app import frame_view, layout, motion, seat_view, widgets, words
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.session import name_tag
from candlebre.app.shell import Screen, Shell
from candlebre.app.table import Table
from candlebre.draw.art import Art
from candlebre.draw.markup import Markup


class BoardDisplay(Screen):
    extra_height = 0.0
    """In rem: what the screen needs beyond a game's talk and dock."""

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.box = catalog.find(match.game.id)
        self.home = match.game.sides[0]
        """The side whose seat is nearest, until the board is flipped."""
        self.flipped = False
        self.remark = ""
        """Said until the position changes."""
        self.set_game(match)

    # What a screen says and allows.

    def obstacle(self) -> str:
        """Why a person cannot move now, if they cannot."""
        return "The game is over." if self.match.result else ""

    def curtain(self) -> str:
        """Why the cards cannot be touched, though a move can be typed."""
        return ""

    def viewer(self) -> str | None:
        return self.match.turn

    def players(self) -> list[str]:
        """The sides whose cards are tapped on this screen."""
        return [self.home]

    def far_side(self) -> str:
        return ""

    def seat_name(self, side: str) -> str:
        return self.match.notes.get(name_tag(side), "")

    def seat_state(self, side: str) -> str:
        result = self.match.result
        return "won" * (result.winner == side) if result else "moving" * (self.match.turn == side)

    def frame(self, scene: Scene) -> frame_view.Frame:
        raise NotImplementedError

    # Changing the position.

    def match_in_play(self) -> Match:
        return self.match

    def set_game(self, match: Match) -> None:
        self.controls = self.box.controls(match.game)
        self.cursors = {"board": match.game.cells[0], "cards": ""}
        self._arts: dict[int, Art] = {}
        self.set_position(match)

    def set_position(self, match: Match) -> None:
        self.match = match
        self.table = Table(match, self.controls)
        self.remark = ""
        self._danger: set[str] | None = None
        self.host.animate(None)
        self.position_changed()

    def position_changed(self) -> None:
        """No answer about the old position may land on the new one."""
        self.shell.stop_thinking()

    def show_move(self, match: Match, landed: bool = False) -> int:
        """Show the match's last move being made, and return how long that takes."""
        before = match.game.view(match.plies[-2].position, None).board
        self.set_position(match)
        scene = self.scene()
        show, notes = motion.script(scene.art, before, match.plies[-1].events, scene.facing, landed)
        self.host.animate(show)
        self.shell.sound(*notes)
        self.host.announce(words.last_move(match, self.controls))
        return show.duration

    # The view.

    def seats(self) -> tuple[str, ...]:
        """The sides that have a seat on the screen, the nearest first."""
        near = self.match.opponent(self.home) if self.flipped else self.home
        return near, self.match.opponent(near)

    def hand_room(self) -> int:
        return self.controls.hand_room(self.match.position)

    def layout(self) -> layout.Layout:
        art = self._art(0)
        _, _, width, height = art.piece_frame(art.hand_tilt)
        needs = layout.Needs(
            board=art.size(),
            cell=width,
            card_shape=height / width,
            cards=self.hand_room(),
            seats=len(self.seats()),
            players=len(self.players()),
            extra=self.extra_height,
            face_to_face=bool(self.far_side()),
        )
        return layout.choose(self.shell.viewport, needs)

    def art(self) -> Art:
        away = self.box.art.has_home_rows and self.home != self.match.game.sides[0]
        return self._art(2 * (away != self.flipped) + self.layout().upright)

    def _art(self, quarters: int) -> Art:
        if quarters not in self._arts:
            self._arts[quarters] = self.box.art(self.match.game, quarters)
        return self._arts[quarters]

    def scene(self) -> Scene:
        match, settings = self.match, self.shell.profile.settings
        active = not (self.obstacle() or self.curtain())
        if settings.danger and active and self._danger is None:
            self._danger = self.controls.in_danger(match.position)
        alarm = self.alarm()
        return Scene(
            self.art(),
            self.controls,
            match.view(self.viewer()),
            self.table,
            active,
            self.cursors,
            match.plies[-1].events,
            (self._danger or ()) if settings.danger and active else (),
            alarm[0] if alarm else "",
            self.far_side(),
        )

    def alarm(self) -> tuple[str, str] | None:
        wanted = self.shell.profile.settings.alarm and not self.match.result
        return self.controls.alarm(self.match.position) if wanted else None

    def tool(self, label: str, action: str, picture: str = "", on: bool = True) -> Markup:
        return widgets.button(label, action, picture=picture or action, cls="tool", on=on)

    def view(self, parts: Parts) -> None:
        scene, plan = self.scene(), self.layout()
        large = self.players()
        if len(large) > plan.large_hands:
            large = [self.match.turn]
        seats = [
            seat_view.seat(
                scene,
                parts,
                seat_view.Seat(
                    place, side, self.seat_name(side), self.seat_state(side), side in large
                ),
                self.hand_room(),
            )
            for place, side in zip(("near", "far"), self.seats(), strict=False)
        ]
        frame_view.draw(parts, self.shell, self.match, scene, plan, seats, self.frame(scene))
