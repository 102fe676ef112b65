"""A house rule's small position on the real board, with the rule on or off."""

from enum import auto

from candlebre.box import Box
from candlebre.core.match import Match
from candlebre.core.teaching import Figure, HouseRule
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import common, play
from candlebre.wording import workshop as words


class TryAction(Action):
    SWITCH = auto()
    AGAIN = auto()


class TryScreen(Screen):
    """Both sides are played by hand. The design is not changed."""

    def __init__(self, services: Services, box: Box, rule: HouseRule) -> None:
        self._services, self._box, self._rule = services, box, rule
        (self._title,) = (each.label for each in box.rules.house_rules if each.value == rule.word)
        self._set_out(rule.on)

    def handlers(self) -> Handlers:
        other = self._rule.off if self._is_on else self._rule.on
        return {
            **self._board.handlers(),
            TryAction.SWITCH: lambda _: self._set_out(other),
            TryAction.AGAIN: lambda _: self._set_out(self._figure),
        }

    def view(self, parts: Parts) -> None:
        match, figure = self._match, self._figure
        detail = words.PLAY_THE_GREEN if figure.move else figure.caption
        if match.moves:
            to_move = board_words.headline(self._board.wording, match.turn, match.result)
            detail = figure.caption if match.moves == [figure.move] else to_move
        back = routes.Workshop(self._box, self._rule.word)
        switch = words.SWITCH_OFF if self._is_on else words.SWITCH_ON
        content = frame.Frame(
            kind="lesson",
            title=self._title,
            back=back,
            headline=words.RULE_IS_ON if self._is_on else words.RULE_IS_OFF,
            detail=detail,
            dock=(
                widgets.tool(common.TRY_AGAIN, TryAction.AGAIN, "turn", bool(match.moves)),
                widgets.main_button(switch, TryAction.SWITCH, "settings"),
            ),
        )
        frame.draw(parts, self._board, content)

    @property
    def _is_on(self) -> bool:
        return self._figure is self._rule.on

    def _set_out(self, figure: Figure) -> None:
        self._figure, self._match = figure, Match(self._box.rules(figure.tags))
        start = seen_by(self._match, self._match.turn, may_move=True)
        self._board = Board(
            self._services.display,
            self._box,
            self._match.game,
            start,
            obstacle=lambda: play.GAME_OVER,
            on_move=self._play,
        )
        self._board.arrangement.shows_sides = start.hand_size > 0
        if figure.move:
            self._board.suggest(gesture_of(self._match, figure.move), "")

    def _play(self, move: str) -> None:
        self._match.play(move)
        self._board.show_move(seen_by(self._match, self._match.turn, may_move=True), slowly=True)
