"""How time and memory grow with the number of saved games: 100, and ten times that.

python -m benchmarks.many_games
"""

from benchmarks.scaling import compare
from candlebre.play.session import Session
from candlebre.storage import backup, restoring
from tests.support.device import Device
from tests.support.games import random_game

USUAL_GAMES = 100


def jobs(games):
    device, match = Device(), random_game("kings-gambit", moves=70)
    for _ in range(games):
        device.app.services.library.add(Session(match))
    exported = backup.write(device.app.services.store)
    library = device.app.services.library
    game = library.open(next(iter(device.saved())))
    print(f"{games} games take {sum(map(len, device.disk.items.values())):,} characters.")

    def show(fragment):
        device.visit(fragment)
        device.html()

    def import_all():
        services = Device().app.services
        restoring.restore(services.store, services.profile, backup.read(exported))

    return {
        "open the menu": lambda: show(""),
        "list the saved games": lambda: show("games"),
        "save a move": lambda: library.save(game),
        "export": lambda: backup.write(device.app.services.store),
        "import": import_all,
    }


def main():
    usual, large = jobs(USUAL_GAMES), jobs(10 * USUAL_GAMES)
    print("| job | time at ten times | ratio | peak memory | ratio |\n|---|---|---|---|---|")
    compare(usual, large)


if __name__ == "__main__":
    main()
