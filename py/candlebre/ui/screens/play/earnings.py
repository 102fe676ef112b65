"""What a game adds to its players' wins, stars and ratings."""

from candlebre.play.session import Session
from candlebre.storage.library import SavedSession, original_key
from candlebre.storage.progress import Achievements
from candlebre.storage.results import MOST_STARS, Result, Results
from candlebre.ui.services import Services


def earner(services: Services, session: Session, side: str) -> Achievements | None:
    """Whose a side's result is. A guest's is nobody's."""
    if side in session.players:
        player = services.roster.by_id().get(session.players[side])
        return Achievements(services.store, player) if player else None
    return None if session.two_at_screen else services.achievements


def stars(session: Session) -> int:
    if not (session.occasion.stage and session.level_beaten):
        return 0
    return 1 if session.helped or session.occasion.eased else MOST_STARS


def first_sides_points(session: Session) -> float | None:
    """None while the game goes on."""
    result = session.match.result
    return {None: 0.5, session.match.game.sides[0]: 1.0}.get(result.winner, 0.0) if result else None


def note(services: Services, game: SavedSession) -> None:
    """Enter the game as it stands. To do so again changes nothing."""
    session = game.session
    if session.practice or not session.seat_known:
        return
    for side in session.people:
        if achievements := earner(services, session, side):
            _note_result(services, achievements, game, side)
            is_usual = not (session.occasion.eased or session.match.game.has_own_rules)
            if session.level_beaten and is_usual:
                achievements.note_win(session.match.game.id, session.level_beaten)


def _note_result(
    services: Services, achievements: Achievements, game: SavedSession, side: str
) -> None:
    session, known = game.session, achievements.results
    game_id, occasion, ending = session.match.game.id, session.occasion, session.match.result
    outcome = {None: "draw", side: "win"}.get(ending.winner, "loss") if ending else ""
    # Every version of a game has this key, so playing one on in two tabs counts once.
    key = original_key(game.key)
    if session.is_live:  # The games of a live match take turns in one saved game.
        key = f"{key}/{occasion.number}"
    earlier = known.games.get(key, Result(0, game_id, ""))
    # A win against the computer stands, as its stars do. A child may undo only to see it again.
    if outcome == earlier.outcome or (earlier.outcome == "win" and session.level):
        return
    when = max(services.host.now(), earlier.when + 1)
    result = Result(when, game_id, outcome, session.level, occasion.rated, occasion.stage)
    gains = Results({key: result})
    if earned := stars(session):
        gains = gains._replace(stars={f"{game_id}/{occasion.stage}": earned})
    if occasion.rated and game_id not in known.starts:
        gains = gains._replace(starts={game_id: achievements.progress.best.get(game_id, 1)})
    achievements.add_results(gains)
