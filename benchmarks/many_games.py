"""How time and memory grow with the number of saved games: 100, and ten times that.

python -m benchmarks.many_games
"""

from benchmarks.scaling import compare
from candlebre.app.late import backup, restoring
from candlebre.app.session import Session
from tests.support.device import Device
from tests.support.games import random_game

USUAL_GAMES = 100


def jobs(games):
    device, match = Device(), random_game("kings-gambit", moves=70)
    for _ in range(games):
        device.app.shell.library.save(Session(match))
    exported = backup.write(device.app.shell.store)
    player = Device(f"saved={next(iter(device.saved()))}", device.disk)
    print(f"{games} games take {sum(map(len, device.disk.items.values())):,} characters.")

    def show(fragment):
        device.visit(fragment)
        device.html()

    return {
        "open the menu": lambda: show(""),
        "list the saved games": lambda: show("games"),
        "save a move": player.screen.save,
        "export": lambda: backup.write(device.app.shell.store),
        "import": lambda: restoring.restore(Device().app.shell, backup.read(exported)),
    }


def main():
    usual, large = jobs(USUAL_GAMES), jobs(10 * USUAL_GAMES)
    print("| job | time at ten times | ratio | peak memory | ratio |\n|---|---|---|---|---|")
    compare(usual, large)


if __name__ == "__main__":
    main()
