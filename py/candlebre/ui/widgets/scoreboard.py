"""How a match or a tournament stands, for its own screen and for a game's result card."""

from collections.abc import Iterable, Mapping

from candlebre import catalog
from candlebre.core.setup import listed
from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play import names
from candlebre.play.contest import RUNNING, Contest
from candlebre.storage.roster import Player
from candlebre.ui import widgets
from candlebre.ui.services import Services

LENGTHS = {0: _("Running score"), 3: _("Best of 3"), 5: _("Best of 5"), 7: _("Best of 7")}


def up_to_date(contest: Contest, known: Mapping[str, Player]) -> Contest:
    """The contest with the names and pictures that its players have now in `Roster.by_id`."""
    entrants = tuple(
        entrant._replace(name=player.name, picture=player.picture)
        if (player := known.get(entrant.player))
        else entrant
        for entrant in contest.entrants
    )
    return contest._replace(entrants=entrants)


def current(services: Services, key: str) -> Contest:
    """A contest as it is stored now. Raises RecordError if it is gone."""
    return up_to_date(services.contests.open(key), services.roster.by_id())


def called(contest: Contest, entrant: int) -> str:
    return names.in_sentence(contest.entrants[entrant].name, (e.name for e in contest.entrants))


def title(contest: Contest) -> str:
    return names.with_rules(catalog.find(contest.game).title, contest.rules_name)


def kind(contest: Contest) -> str:
    return LENGTHS[contest.length] if contest.is_match else _("Tournament")


def verdict(contest: Contest) -> str:
    """Who has won, or that a match has gone to a decider. Otherwise ""."""
    champions = [called(contest, each) for each in contest.champions()]
    if len(champions) > 1:
        return _("{names} share the title!").format(names=listed(champions, "and"))
    if champions:
        won = _("{name} wins the match!") if contest.is_match else _("{name} is the champion!")
        return won.format(name=champions[0])
    if contest.is_over:
        return _("It ended before any game was finished.")
    is_overtime = contest.is_match and RUNNING < contest.length < contest.games_to_play()[0]
    return _("Level! The next win takes the match.") if is_overtime else ""


def games_left(number: int) -> str:
    return ngettext(
        "{count:,} game of the tournament is left.",
        "{count:,} games of the tournament are left.",
        number,
    ).format(count=number)


def score_in_words(contest: Contest) -> str:
    return _("{first}: {first_points}, {second}: {second_points}").format(
        first=called(contest, 0),
        second=called(contest, 1),
        first_points=_in_halves(contest.tally(0).points),
        second_points=_in_halves(contest.tally(1).points),
    )


def score(contest: Contest) -> Markup:
    """A match's two faces, with their points between them."""
    return score_line(
        (
            (faces.picture(entrant.picture), widgets.person(entrant.name)),
            contest.tally(number).points,
        )
        for number, entrant in enumerate(contest.entrants)
    )


def score_line(standing: Iterable[tuple[Child, float]]) -> Markup:
    """Each of two players, with their points."""
    halves = [
        tag("span", tag("span", who), " ", tag("b", _in_halves(points)), " ")
        for who, points in standing
    ]
    return tag("p", halves, cls="match-score")


def table(contest: Contest) -> Markup:
    rows = []
    for number in contest.ranking():
        entrant, tally = contest.entrants[number], contest.tally(number)
        # Translators: Under the name of someone who has left a tournament.
        gone = tag("small", _("Withdrawn")) if entrant.withdrawn else None
        name = tag("div", widgets.person(entrant.name), gone)
        who = tag("div", faces.picture(entrant.picture), name, cls=classes("entrant", gone=gone))
        counts = [tag("td", str(count)) for count in tally]
        points = tag("td", tag("b", _in_halves(tally.points)))
        rows.append(tag("tr", tag("th", who, scope="row"), counts, points))
    columns = (
        pgettext("narrow column", "Player"),
        pgettext("narrow column", "Won"),
        pgettext("narrow column", "Drawn"),
        pgettext("narrow column", "Lost"),
        pgettext("narrow column", "Points"),
    )
    head = tag("tr", [tag("th", column, scope="col") for column in columns])
    return tag("table", tag("thead", head), tag("tbody", rows), cls="standings")


def face_group(label: str, choices: Child, mark: Child = None) -> Markup:
    """Faces to choose from, under a heading."""
    heading, row = tag("h3", mark, label, aria_hidden="true"), widgets.row(choices, cls="faces")
    return tag("div", heading, row, cls="group", role="group", aria_label=label)


def _in_halves(number: float) -> str:
    whole = int(number)
    return str(whole) if whole == number else f"{whole or ''}½"
