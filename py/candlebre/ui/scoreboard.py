"""How a match or a tournament stands, for its own screen and for a game's result card."""

from collections.abc import Iterable

from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play import names
from candlebre.play.contest import RUNNING, Contest
from candlebre.storage.roster import Roster
from candlebre.ui import people
from candlebre.wording import contests as words


def up_to_date(contest: Contest, roster: Roster) -> Contest:
    """With the names and pictures that its players have now."""
    known = roster.by_id()
    entrants = tuple(
        entrant._replace(name=player.name, picture=player.picture)
        if (player := known.get(entrant.player))
        else entrant
        for entrant in contest.entrants
    )
    return contest._replace(entrants=entrants)


def called(contest: Contest, entrant: int) -> str:
    return names.in_sentence(contest.entrants[entrant].name, (e.name for e in contest.entrants))


def kind(contest: Contest) -> str:
    return words.LENGTHS[contest.length] if contest.is_match else words.TOURNAMENT


def verdict(contest: Contest) -> str:
    """Who has won, or that a match has gone to a decider. Otherwise ""."""
    if champions := contest.champions():
        return words.champions([called(contest, each) for each in champions], contest.is_match)
    is_overtime = contest.is_match and RUNNING < contest.length < contest.games_to_play()[0]
    return words.DECIDER if is_overtime else ""


def score_in_words(contest: Contest) -> str:
    return words.SCORE.format(
        first=called(contest, 0),
        second=called(contest, 1),
        first_points=words.points(contest.tally(0).points),
        second_points=words.points(contest.tally(1).points),
    )


def score(contest: Contest) -> Markup:
    """A match's two faces, with their points between them."""
    return score_line(
        ((faces.picture(entrant.picture), people.name(entrant.name)), contest.tally(number).points)
        for number, entrant in enumerate(contest.entrants)
    )


def score_line(standing: Iterable[tuple[Child, float]]) -> Markup:
    """Each of two players, with their points."""
    halves = [
        tag("span", tag("span", who), " ", tag("b", words.points(points)), " ")
        for who, points in standing
    ]
    return tag("p", halves, cls="match-score")


def table(contest: Contest) -> Markup:
    rows = []
    for number in contest.ranking():
        entrant, tally = contest.entrants[number], contest.tally(number)
        who = tag("span", faces.picture(entrant.picture), people.name(entrant.name))
        counts = [tag("td", str(count)) for count in tally]
        points = tag("td", tag("b", words.points(tally.points)))
        rows.append(tag("tr", tag("th", who, scope="row"), counts, points))
    head = tag("tr", [tag("th", column, scope="col") for column in words.COLUMNS])
    return tag("table", tag("thead", head), tag("tbody", rows), cls="standings")
