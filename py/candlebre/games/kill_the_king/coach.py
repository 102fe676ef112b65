"""What the coach says to each side of Kill The King!"""

from candlebre.ai.coach.wording import CoachWording
from candlebre.games.kill_the_king.controls import KillTheKingWording
from candlebre.i18n import _, ngettext


class KillTheKingCoachWording(CoachWording):
    names = KillTheKingWording.sides

    def table(self, side: str, count: int) -> dict[str, str]:
        own = _for_killers(count) if side == "killers" else _for_guards(count)
        usual = super().table(side, count)
        if not self.game.is_designed:
            return usual | own
        # In a design the king may escape, and a killer may be worth more than a guard.
        general = {key: usual[key] for key in ("flaw bad-swap", "flaw allows-win", "goal win")}
        return usual | own | general | _for_designs(side)


def _for_designs(side: str) -> dict[str, str]:
    if side == "killers":
        return {
            "hint killer-advances-backed": _(
                "This closes in on the king, with another killer ready to strike back."
            ),
            "hint killers-pair": _("This puts a killer where another can avenge it."),
        }
    return {
        "hint king-runs": _("This takes the king nearer to the edge, and no killer can take him."),
        "hint king-safe": _("This puts the king where no killer can take him."),
        "flaw allows-win": _("This left the king open. A killer can take him."),
    }


def _for_killers(count: int) -> dict[str, str]:
    return {
        "hint takes": ngettext("This takes one guard.", "This takes {count} guards.", count),
        "hint takes-safely": ngettext(
            "This takes one guard, and leaves the guards nothing to take for free.",
            "This takes {count} guards, and leaves the guards nothing to take for free.",
            count,
        ),
        "hint defends": ngettext(
            "This looks after your killer with the star.",
            "This looks after your killers with stars.",
            count,
        ),
        "hint threatens": ngettext(
            "This attacks the guard with the star.", "This attacks the guards with stars.", count
        ),
        "hint stops-win": _("This stops the guards from winning on the next move."),
        "hint killer-advances-backed": _(
            "This closes in on the king, with another killer alongside to strike back."
        ),
        "hint killer-advances": _("This brings a killer closer to the king."),
        "hint killers-pair": _(
            "This puts two killers side by side, so that each can avenge the other."
        ),
        "flaw leaves-open": ngettext(
            "This left one killer open for the guards to take.",
            "This left {count} killers open for the guards to take.",
            count,
        ),
        "flaw bad-swap": ngettext(
            "This let the guards take one killer in a swap. There was a better deal.",
            "This let the guards take {count} killers in a swap. There was a better deal.",
            count,
        ),
        "flaw allows-attack": ngettext(
            "This let the guards start an attack, and take one killer.",
            "This let the guards start an attack, and take {count} killers.",
            count,
        ),
        "flaw misses-capture": ngettext(
            "This missed a chance to take one guard.",
            "This missed a chance to take {count} guards.",
            count,
        ),
        "flaw misses-attack": ngettext(
            "This missed a chance to attack, and take one guard soon after.",
            "This missed a chance to attack, and take {count} guards soon after.",
            count,
        ),
        "flaw allows-win": _("This let the guards take the last killer."),
        "flaw allows-forced-win": ngettext(
            "After this, nothing stops the guards from winning in {count} move.",
            "After this, nothing stops the guards from winning in {count} moves.",
            count,
        ),
        "flaw weakens": _("Another move would have made it harder for the guards."),
        "flaw misses-win": _("A killer could have taken the king."),
        "flaw misses-forced-win": ngettext(
            "There was a sure way to reach the king in {count} move.",
            "There was a sure way to reach the king in {count} moves.",
            count,
        ),
        "unanswered leaves-open": ngettext(
            "This did not stop an attack, and let the guards take one killer.",
            "This did not stop an attack, and let the guards take {count} killers.",
            count,
        ),
        "unanswered bad-swap": ngettext(
            "This did not stop an attack, and let the guards take one killer in a swap.",
            "This did not stop an attack, and let the guards take {count} killers in a swap.",
            count,
        ),
        "goal win": ngettext(
            "Take the king in one move.", "Take the king in {count} moves.", count
        ),
        "puzzle took": ngettext(
            "You took one guard, and lost nothing.",
            "You took {count} guards, and lost nothing.",
            count,
        ),
        "puzzle swapped": ngettext(
            "You took {count} guard, and lost only {lost}.",
            "You took {count} guards, and lost only {lost}.",
            count,
        ),
        "puzzle swaps": ngettext(
            "You take {count} guard, but the guards can take {lost}.",
            "You take {count} guards, but the guards can take {lost}.",
            count,
        ),
        "puzzle drops": ngettext(
            "That lets the guards take one killer.",
            "That lets the guards take {count} killers.",
            count,
        ),
        "puzzle too-few": ngettext(
            "That takes only one guard.", "That takes only {count} guards.", count
        ),
        "puzzle loses": _("That lets the guards win."),
        "puzzle cannot-win": _("Now the guards can answer like this, and you cannot win in time."),
        "puzzle cannot-take": _(
            "Now the guards can answer like this, and you cannot take enough in time."
        ),
        "review took": ngettext("{side} took one guard.", "{side} took {count} guards.", count),
        "review behind": _("It looks a little better for the guards."),
        "review far-behind": _("It looks much better for the guards."),
    }


def _for_guards(count: int) -> dict[str, str]:
    return {
        "hint takes": ngettext("This takes one killer.", "This takes {count} killers.", count),
        "hint takes-safely": ngettext(
            "This takes one killer, and leaves the killers nothing to take for free.",
            "This takes {count} killers, and leaves the killers nothing to take for free.",
            count,
        ),
        "hint defends": ngettext(
            "This looks after your guard with the star.",
            "This looks after your guards with stars.",
            count,
        ),
        "hint threatens": ngettext(
            "This attacks the killer with the star.", "This attacks the killers with stars.", count
        ),
        "hint stops-win": _("This stops the killers from winning on the next move."),
        "hint guard-returns": _(
            "This brings a guard back toward the king, where no killer can take it."
        ),
        "hint guard-stays": _("This keeps a guard beside the king, where no killer can take it."),
        "hint guard-posted": _("This puts a guard where no killer can take it."),
        "flaw leaves-open": ngettext(
            "This left one guard open for the killers to take.",
            "This left {count} guards open for the killers to take.",
            count,
        ),
        "flaw bad-swap": ngettext(
            "This gave up one guard in a swap. A guard is worth more than a killer.",
            "This gave up {count} guards in a swap. A guard is worth more than a killer.",
            count,
        ),
        "flaw allows-attack": ngettext(
            "This let the killers start an attack, and take one guard.",
            "This let the killers start an attack, and take {count} guards.",
            count,
        ),
        "flaw misses-capture": ngettext(
            "This missed a chance to take one killer.",
            "This missed a chance to take {count} killers.",
            count,
        ),
        "flaw misses-attack": ngettext(
            "This missed a chance to attack, and take one killer soon after.",
            "This missed a chance to attack, and take {count} killers soon after.",
            count,
        ),
        "flaw allows-win": _("This left the king open. A killer is next to him, and can take him."),
        "flaw allows-forced-win": ngettext(
            "This left a way in. Now the killers reach the king in {count} move.",
            "This left a way in. Now the killers reach the king in {count} moves.",
            count,
        ),
        "flaw weakens": _("Another move would have made it harder for the killers."),
        "unanswered leaves-open": ngettext(
            "This did not stop an attack, and let the killers take one guard.",
            "This did not stop an attack, and let the killers take {count} guards.",
            count,
        ),
        "unanswered bad-swap": ngettext(
            "This did not stop an attack, and let the killers take one guard in a swap.",
            "This did not stop an attack, and let the killers take {count} guards in a swap.",
            count,
        ),
        "goal win": ngettext(
            "Take the last killer in one move.", "Take every killer in {count} moves.", count
        ),
        "puzzle took": ngettext(
            "You took one killer, and lost nothing.",
            "You took {count} killers, and lost nothing.",
            count,
        ),
        "puzzle swapped": ngettext(
            "You took {count} killer, and lost only {lost}.",
            "You took {count} killers, and lost only {lost}.",
            count,
        ),
        "puzzle swaps": ngettext(
            "You take {count} killer, but the killers can take {lost}.",
            "You take {count} killers, but the killers can take {lost}.",
            count,
        ),
        "puzzle drops": ngettext(
            "That lets the killers take one guard.",
            "That lets the killers take {count} guards.",
            count,
        ),
        "puzzle too-few": ngettext(
            "That takes only one killer.", "That takes only {count} killers.", count
        ),
        "puzzle loses": _("That lets the killers win."),
        "puzzle cannot-win": _("Now the killers can answer like this, and you cannot win in time."),
        "puzzle cannot-take": _(
            "Now the killers can answer like this, and you cannot take enough in time."
        ),
        "review took": ngettext("{side} took one killer.", "{side} took {count} killers.", count),
        "review behind": _("It looks a little better for the killers."),
        "review far-behind": _("It looks much better for the killers."),
    }
