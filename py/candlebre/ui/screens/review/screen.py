"""The analysis board, on which any move can be tried. A review is the same, with verdicts."""

from collections.abc import Callable

from candlebre import catalog
from candlebre.core import narration
from candlebre.core.variations import Node
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _, pgettext
from candlebre.play import names
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.play.session import Session
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.racks import Sitter
from candlebre.ui.board.scene import Notes
from candlebre.ui.parts import Parts
from candlebre.ui.screen import BoardAction, Dialog, Handlers, Screen
from candlebre.ui.screens.play.rematch import play_on_dialog
from candlebre.ui.screens.review import moves, panels
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.engine import Engine
from candlebre.ui.screens.review.notebook import Notebook
from candlebre.ui.screens.review.study import Study
from candlebre.ui.screens.review.telling import Players, Teller
from candlebre.ui.screens.review.verdicts import Verdicts
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame
from candlebre.ui.widgets.sharing import ShareDialog, match_report

_NOTE_SHOWN = 90
_LOCKED = _("This game goes on, and has hidden cards. Moves can be tried once it is over.")


class ReviewScreen(Screen):
    def __init__(self, services: Services, route: routes.Review) -> None:
        self._services = services
        self._book = book = Notebook(services, route)
        self._tree, self._here = book.tree, book.start
        match = self._tree.main_match()
        self._box, self._players = catalog.find(match.game.id), Players(services, route, match)
        self._study: Study | None = None
        self._verdicts: Verdicts | None = None
        self._shows_summary = False
        self._board = Board(
            services.display,
            self._box,
            match.game,
            seen_by(match, None, may_move=False),
            obstacle=self._obstacle,
            on_move=self._play,
            on_tap=self._tap,
            characters=services.characters_in(match.notes),
        )
        arrangement, near = self._board.arrangement, self._players.near
        arrangement.players, arrangement.may_face = [near, match.opponent(near)], False
        self._engine = Engine(services, self._board)
        self._take_main_line(route.is_judged and not book.is_locked)
        if self._verdicts and route.at is None:
            self._show_summary()
        else:
            self._show(book.start)
        services.host.warm_up()

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            BoardAction.KEY: self._press_key,
            BoardAction.TYPE_MOVE: self._type_move,
            BoardAction.FLIP: lambda __: self._flip(),
            ReviewAction.SEEK: self._seek,
            ReviewAction.STEP: lambda step: self._show(self._towards(step)),
            ReviewAction.OPEN: lambda node: self._open(self._tree.nodes[int(node)]),
            ReviewAction.PLAY: self._play,
            ReviewAction.NEXT_MISTAKE: lambda __: self._next_mistake(),
            ReviewAction.SUMMARY: lambda __: self._toggle_summary(),
            ReviewAction.STOP_OR_GO_ON: lambda __: self._stop_or_go_on(),
            ReviewAction.TRY_AGAIN: lambda __: self._try_again(),
            ReviewAction.WATCH_AGAIN: lambda __: self._in_study(Study.watch),
            ReviewAction.FIND_BETTER: lambda __: self._in_study(Study.look),
            ReviewAction.SHOW_BETTER: lambda __: self._in_study(Study.reveal),
            ReviewAction.MORE: lambda __: self._services.show(
                Dialog(_("This move"), widgets.row(self._tools(""), cls="tiles"))
            ),
            ReviewAction.SHARE: lambda __: self._share(),
            ReviewAction.WRITE_NOTE: lambda __: self._services.show(panels.note_dialog(self._here)),
            ReviewAction.SAVE_NOTE: self._save_note,
            ReviewAction.PROMOTE: lambda __: self._promote(),
            ReviewAction.DELETE: lambda __: self._delete(),
            ReviewAction.UNDO: lambda __: self._services.navigator.go(
                self._book.taken_back(), replace=True
            ),
        }

    def resume(self) -> None:
        verdicts = self._verdicts
        self._engine.advance(bool(verdicts and verdicts.is_running and not verdicts.is_done))
        if verdicts:
            verdicts.advance()

    def is_out_of_date(self) -> bool:
        """A note that is being typed would be lost, so it is joined to the other tab's work."""
        return self._book.is_out_of_date and not self._services.dialog

    def report(self) -> str:
        return match_report(self._tree.match_at(self._here))

    # Drawing.

    def view(self, parts: Parts) -> None:
        study, players, verdicts = self._study, self._players, self._verdicts
        headline, detail, message = self._talk()
        sheet = None
        if verdicts and self._shows_summary:
            sheet = panels.SummarySheet(
                self._board, verdicts, self._tree, players, self._teller
            ).draw()
        content = frame.Frame(
            kind=classes("review", studying=study or sheet),
            title=_("Review") if verdicts else _("Analysis"),
            back=players.way_back(),
            headline=headline,
            detail=detail,
            message=message,
            sitters={
                side: Sitter(players.called(side), face=players.face(side))
                for side in self._tree.game.sides
            },
            dock=study.dock() if study else self._dock(),
            panel=self._panel(parts),
            sheet=sheet,
        )
        frame.draw(parts, self._board, content)

    def _talk(self) -> tuple[str, str, str]:
        if study := self._study:
            return study.headline, study.detail, study.message
        here, teller = self._here, self._teller
        if self._book.is_locked:
            return teller.about(here.number)[0], _LOCKED, ""
        if self._tree.is_main(here):
            headline, detail = teller.about(here.number)
        else:
            headline = _("A variation")
            detail = teller.describe_last(self._tree.match_at(here))
        chances = self._verdicts.chances if self._verdicts and self._tree.is_main(here) else {}
        chance = self._engine.chance()
        standing = teller.standing(chances.get(here.number) if chance is None else chance)
        if self._board.perspective.result:
            standing = ""
        return (
            headline,
            narration.sentences(detail, names.shortened(here.note, _NOTE_SHOWN)),
            standing,
        )

    def _dock(self) -> Child:
        def step(label: str, icon: str, way: str) -> Markup:
            enabled = self._towards(way) is not self._here or self._shows_summary
            return widgets.button(
                label, ReviewAction.STEP, way, icon=icon, cls="tool", enabled=enabled
            )

        return (
            step(pgettext("small button that steps through moves", "Start"), "first", "first"),
            step(pgettext("small button that steps through moves", "Back"), "back", "previous"),
            step(pgettext("small button that steps through moves", "Forward"), "next", "next"),
            step(pgettext("small button that steps through moves", "End"), "last", "last"),
            widgets.tool(
                _("Try again") if self._verdicts else _("Play"), ReviewAction.TRY_AGAIN, "play"
            ),
        )

    def _panel(self, parts: Parts) -> Child:
        verdicts, tree = self._verdicts, self._tree
        more = widgets.button(_("More"), ReviewAction.MORE, icon="more", cls="tool more")
        chart = progress = None
        can_judge = tree.end is not tree.root and not self._book.is_locked
        summary = widgets.tool(_("Review"), ReviewAction.SUMMARY, "graph", can_judge)
        sides = [self._board.wording.sides[side] for side in tree.game.sides]
        at = self._towards("main").number
        times = panels.time_chart(tree.main_match(), at, sides) if tree.is_timed else None
        if verdicts:
            chart = panels.graph(verdicts, at, sides)
            summary = widgets.toggle(
                _("Summary"), ReviewAction.SUMMARY, "", "graph", self._shows_summary
            )
        if verdicts and not verdicts.is_done:
            label = _("Moves reviewed")
            progress = tag(
                "progress", value=verdicts.reviewed, max=verdicts.wanted, aria_label=label
            )
        timeline = parts.add(
            "div",
            "timeline",
            summary,
            moves.draw(parts, tree, self._here, self._teller, verdicts.marks if verdicts else {}),
            parts.add("div", "tools", self._tools("tool")),
            self._way_on(),
            parts.add("div", "judging", progress),
            data_review="done" if verdicts and verdicts.is_done else None,
        )
        return self._engine.draw(parts, more), parts.add("div", "chart", chart, times), timeline

    def _way_on(self) -> Child:
        """The button beside the moves."""
        here, verdicts = self._here, self._verdicts
        if not self._tree.is_main(here):
            return widgets.button(
                _("Main line"), ReviewAction.STEP, "main", icon="undo", cls="tool"
            )
        if verdicts is None:
            return None
        if here.number in verdicts.marks and not (self._study or self._shows_summary):
            return widgets.button(
                _("Why?"), ReviewAction.OPEN, str(here.id), icon="hint", cls="tool"
            )
        return widgets.tool(_("Mistakes"), ReviewAction.NEXT_MISTAKE, "flag", bool(verdicts.marks))

    def _tools(self, cls: str) -> Child:
        """A wide screen shows these under the moves, and a small one under More."""
        here, book = self._here, self._book
        is_free = not (book.is_locked or self._study or self._shows_summary)
        tools = [
            # Translators: A small button, to write a note on a move.
            (_("Note"), ReviewAction.WRITE_NOTE, "edit", is_free),
            # Translators: A small button, to make a variation the main line.
            (_("Promote"), ReviewAction.PROMOTE, "crown", not self._tree.is_main(here)),
            (_("Delete"), ReviewAction.DELETE, "bin", is_free and here.parent is not None),
            (_("Undo"), ReviewAction.UNDO, "undo", True) if book.can_undo else None,
            # Translators: A small button, to turn the board round.
            (_("Flip"), BoardAction.FLIP, "flip", True),
            (_("Share"), ReviewAction.SHARE, "send", True),
        ]
        return [
            widgets.button(label, action, icon=icon, cls=cls, enabled=enabled)
            for label, action, icon, enabled in filter(None, tools)
        ]

    # Going about the tree.

    def _towards(self, way: str) -> Node:
        here, tree = self._here, self._tree
        if way == "main":
            return next(node for node in reversed(here.path()) if tree.is_main(node))
        if way == "last":
            return tree.end if tree.is_main(here) else here.leaf()
        following = here.children[0] if here.children else here
        return {"first": tree.root, "previous": here.parent or here, "next": following}[way]

    def _seek(self, number: str) -> None:
        self._show(self._tree.main_line[max(0, min(int(number), self._tree.end.number))])

    def _leave_for(self, node: Node) -> None:
        """End the summary or a study."""
        if self._study:
            self._study.stop()
        self._here, self._study, self._shows_summary = node, None, False
        self._engine.follow(None)
        self._services.show(None)

    def _show_address(self) -> None:
        route = self._book.place_of(self._here)._replace(is_judged=self._verdicts is not None)
        self._services.navigator.show(route._replace(at=None) if self._shows_summary else route)

    def _show(self, node: Node, animates: bool = False) -> None:
        animates = animates or (node.parent is self._here and not self._study)
        self._leave_for(node)
        match, is_locked = self._tree.match_at(node), self._book.is_locked
        perspective = seen_by(match, None if is_locked else match.turn, may_move=not is_locked)
        if node is self._tree.end:
            perspective = perspective._replace(result=self._teller.match.result)
        if node.parent and animates:
            self._board.show_move(perspective)
        else:
            self._board.show(perspective)
        self._engine.follow(None if is_locked else match, node.id)
        self._annotate()
        self._show_address()
        self._services.display.announce(narration.sentences(*self._talk()[1:]))

    def _annotate(self) -> None:
        here, verdicts = self._here, self._verdicts
        verdict = verdicts.on(here.number) if verdicts and self._tree.is_main(here) else None
        if verdict and verdict.mark and here.parent:
            move = gesture_of(self._tree.match_at(here.parent), here.ply.move)
            self._board.notes = Notes(queried=move.target)
        elif verdict and self._teller.is_best(here.number):
            self._board.notes = Notes(stars=verdict.reason.cells)

    def _press_key(self, press: str) -> None:
        if step := self._board.step_for(press):
            self._show(self._towards(step))
        else:
            self._board.press_key(press)

    def _flip(self) -> None:
        self._services.show(None)
        self._board.flip()

    # Trying moves, and keeping them.

    def _obstacle(self) -> str:
        if self._book.is_locked:
            return _LOCKED
        if self._study:
            return _("Use the buttons below to go on.")
        return _("The game is over. Go back a move to try another.")

    def _tap(self, name: str) -> None:
        if self._study:
            self._study.tap()
        else:
            self._board.refuse(self._obstacle())

    def _type_move(self, text: str) -> None:
        """A move that is typed over the summary or a replay is one for the position on show."""
        if self._shows_summary or (self._study and not self._board.selection):
            self._show(self._here)
        self._board.type_move(text)

    def _play(self, move: str) -> None:
        if self._study:
            self._study.attempt(move)
            return
        node = self._book.play(self._here, move, may_extend=self._verdicts is None)
        self._follow_main_line()
        self._show(node)

    def _save_note(self, text: str) -> None:
        self._book.write_note(self._here, text)
        self._follow_main_line()
        self._show(self._here)

    def _promote(self) -> None:
        self._book.rearrange(self._tree.promote, self._here)
        self._follow_main_line()
        self._show(self._here)

    def _delete(self) -> None:
        assert self._here.parent
        self._book.rearrange(self._tree.delete, self._here)
        self._follow_main_line()
        self._show(self._here.parent)
        self._board.remark = _("Deleted, with all that followed. Undo brings it back.")

    def _follow_main_line(self) -> None:
        """Verdicts belong to one game, so they go when the main line changes."""
        if self._teller.match.plies[-1] is not self._tree.end.ply:
            self._take_main_line(is_judged=False)

    def _share(self) -> None:
        session, here = Session(self._tree.main_match()), self._here
        place, analysis = self._book.place_of(here), None
        if self._tree.is_annotated and not self._book.is_locked:
            analysis = routes.Review(place.record, at=place.at, line=place.line, is_judged=False)
        shown = session.match if here is self._tree.end else self._tree.match_at(here)
        self._services.show(
            ShareDialog(self._services, session, shown, analysis, self._players.levels)
        )

    # The review.

    def _take_main_line(self, is_judged: bool) -> None:
        match = self._tree.main_match()
        if self._verdicts and self._verdicts.is_running:
            self._verdicts.stop_or_go_on()
        self._verdicts = Verdicts(self._services, match, self._take_news) if is_judged else None
        self._teller = Teller(self._box, match, self._verdicts)

    def _stop_or_go_on(self) -> None:
        assert self._verdicts
        self._verdicts.stop_or_go_on()

    def _take_news(self) -> None:
        if not (self._study or self._shows_summary):
            self._annotate()
        if self._verdicts and self._verdicts.is_done:
            self._verdicts.note_mistakes(self._book.route.saved)
            self._services.display.announce(_("The review is ready."))

    def _open(self, node: Node) -> None:
        verdict = self._teller.lesson_in(node.number) if self._tree.is_main(node) else None
        if verdict is None:
            self._show(node, animates=True)
            return
        self._leave_for(node)
        self._study = Study(self._services.jobs, self._board, self._teller, node.number, verdict)
        self._study.watch()
        self._show_address()

    def _in_study(self, step: Callable[[Study], None]) -> None:
        if self._study:
            step(self._study)

    def _show_summary(self) -> None:
        self._leave_for(self._tree.end)
        self._shows_summary = True
        match = self._teller.match
        self._board.show(seen_by(match, match.turn, may_move=False))
        self._show_address()

    def _toggle_summary(self) -> None:
        if self._verdicts is None:
            self._take_main_line(is_judged=True)
        if self._shows_summary:
            self._show(self._tree.end)
        else:
            self._show_summary()

    def _next_mistake(self) -> None:
        """Open the next deciding moment or, outside the summary, the next marked move."""
        assert self._verdicts
        match, at, marks = self._teller.match, self._here.number, list(self._verdicts.marks)
        side = match.mover(at) if self._study else self._players.pupil
        moments = sorted(self._verdicts.summaries[side].moments)
        own = [number for number in marks if match.mover(number) == side]
        if self._shows_summary:
            following = moments or marks
        elif self._study:
            following = [number for number in (moments if at in moments else own) if number > at]
        else:
            following = [number for number in own or marks if number > at] or own or marks
        if following:
            self._open(self._tree.main_line[following[0]])
        else:
            self._show_summary()

    def _try_again(self) -> None:
        """Offer to play on from here, from before a mistake, or from where there was still hope."""
        node, verdicts, tree = self._here, self._verdicts, self._tree
        if verdicts and tree.is_main(node) and node.parent:
            is_over = node is tree.end and verdicts.match.result
            pupil = self._players.pupil
            is_lost = verdicts.chances.get(node.number) == tree.game.sides.index(pupil)
            if self._study or (node.number in verdicts.marks and not self._shows_summary):
                node = node.parent
            elif is_over or is_lost:
                node = tree.main_line[verdicts.last_chance(pupil, node.number) - 1]
        start = tree.match_at(node.parent if node.parent and node.ply.outcome else node)
        side, level = self._players.for_another_try(start.turn)
        dialog = play_on_dialog(self._services, start, side, level)
        dialog.title = _("Play from move {number}").format(number=len(start.plies))
        self._services.show(dialog)
