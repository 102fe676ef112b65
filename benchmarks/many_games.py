"""How time and memory grow with what a device holds: the usual amount, and ten times that.

python -m benchmarks.many_games

The usual is 100 saved games with their results, 4 players, 4 tournaments, 10 analyses, and 5 decks
with 4 drawings or photos each. A device lists at most eight players, so the rest are among those
who were removed.
"""

from random import Random

from benchmarks.scaling import compare, drawing, with_variations
from candlebre.formats import own_pictures
from candlebre.play.contest import Contest, Entrant
from candlebre.play.session import PlayedFor, Session
from candlebre.storage import analyses, backup, importing
from candlebre.storage.log import Log, Result
from candlebre.storage.roster import MOST_PLAYERS
from candlebre.storage.rule_sets import RuleSet, RuleSets
from tests.support.characters import jpeg
from tests.support.device import Device
from tests.support.games import random_deck, random_game

USUAL_GAMES, USUAL_PLAYERS, USUAL_DECKS = 100, 4, 5
USUAL_ANALYSES, PICTURES_IN_A_DECK, GAMES_IN_A_TOURNAMENT = 10, 4, 3
GAMBIT, CARDS = "kings-gambit", "untitled-card-game"


def picture(number):
    if number % 2:
        return own_pictures.photo(jpeg(colour=(number, 255 - number, 9 * number % 256)))
    return drawing(number)


def device_with(times):
    device, match = Device(), random_game(GAMBIT, moves=70)
    services = device.app.services
    for number in range(times * USUAL_PLAYERS):
        player = services.roster.add(f"Player {number}", "owl")
        keys = [
            services.library.add(Session(match)).key for _ in range(USUAL_GAMES // USUAL_PLAYERS)
        ]
        won = Result("", GAMBIT, 1, "win", (player.id, ""), "0" * 8, 2, True, PlayedFor(rated=True))
        entrants = (Entrant(player.id, player.name, "owl"), *(Entrant("", n, "") for n in "AB"))
        contest = Contest(GAMBIT, {}, False, entrants, swaps=False)
        tournament = services.contests.add(contest)
        results = {key: won._replace(key=key) for key in keys}
        for game, key in enumerate(keys[:GAMES_IN_A_TOURNAMENT], 1):
            results[key] = results[key]._replace(played_for=contest.played_for(tournament, game))
        services.log.add(Log(results))
        services.roster.change(player.id, removed=number >= MOST_PLAYERS)
    for number in range(times * USUAL_DECKS):
        deck = {"Deck": random_deck(44, "1234567", Random(number))}
        characters = "|".join(
            f"{card}::{services.gallery.add(picture(number * PICTURES_IN_A_DECK + place))}:Pike"
            for place, card in enumerate(deck["Deck"].split()[:PICTURES_IN_A_DECK])
        )
        RuleSets(services.store, CARDS).keep(RuleSet(CARDS, f"Deck {number}", deck, characters))
    tree = with_variations(match, 10)
    for number in range(times * USUAL_ANALYSES):
        analyses.StoredAnalysis(services.store, f"{number:08x}", device.now).save(tree)
    print(
        f"{times} times the usual takes {sum(map(len, device.disk.items.values())):,} characters."
    )
    return device


def jobs(times):
    device = device_with(times)
    services = device.app.services
    exported = backup.write(services.store)
    game = services.library.open(next(iter(device.saved())))
    tournament = next(iter(services.contests.by_key(())))
    device.visit("games")
    analysis = next(c["href"] for c in device.controls() if "#analysis=" in c.get("href", ""))

    def show(fragment):
        device.visit(fragment)
        device.html()

    def import_all():
        new = Device().app.services
        importing.import_all(new.store, new.profile, new.roster, new.log, backup.read(exported))

    return {
        "open the menu": lambda: show(""),
        "list the saved games": lambda: show("games"),
        "list the players": lambda: show("players"),
        "list the tournaments": lambda: show("matches"),
        "open a tournament": lambda: show(f"match={tournament}"),
        "show the stats": lambda: show("stats"),
        "open an analysis": lambda: show(analysis),
        "look for unused pictures": services.gallery.sweep,
        "list the decks": lambda: show(f"workshop={CARDS}&at=keep"),
        "open a game": lambda: show(f"saved={game.key}"),
        "save a move": lambda: services.library.save(game),
        "export": lambda: backup.write(services.store),
        "import": import_all,
    }


def main():
    usual, large = jobs(1), jobs(10)
    print("| job | time at ten times | ratio | peak memory | ratio |\n|---|---|---|---|---|")
    compare(usual, large)


if __name__ == "__main__":
    main()
