"""Warnings about text in a record that changes nothing, but looks as if it was meant to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from candlebre import catalog
from candlebre.core.game import HOUSE_RULES, AnyGame
from candlebre.core.match import Match
from candlebre.core.notation import letters, plain
from candlebre.formats import links, pasted
from candlebre.formats.record import CLOCK, QUOTES, SCORES, Record, Tag, Token, later_tags
from candlebre.i18n import _

_REMARK_LIMIT = 1_000
_SYNONYMS = {
    **dict.fromkeys(("gaveup", "forfeit", "surrender", "concede", "conceded"), "Resigned"),
    **dict.fromkeys(("position", "fen"), "Board"),
    **dict.fromkeys(("tomove", "first", "firstmove", "starts"), "Turn"),
    **dict.fromkeys(("clock", "clocks", "timelimit"), "TimeControl"),
    **dict.fromkeys(("timeout", "flag", "flagged", "lostontime"), "OutOfTime"),
    "house": HOUSE_RULES,
    **{word: tag for box in catalog.BOXES for word, tag in box.rules.tag_synonyms.items()},
}
_OF_CLOCKS = "TimeControl", "OutOfTime"
_SWITCHED_OFF = ("", "no", "none", "off", "false", "standard", "normal")
_ORDINARY_NOTE = re.compile(
    r"event|site|date|time|round|link|white|black|from|to|cc|subject|outcome|\w*name"
    r"|characters\d?"
)
_SETTING = re.compile(rf"\W*([A-Za-z][A-Za-z ]{{1,20}}?)\s*[:={QUOTES}]\s*(.*)")
_SWALLOWED_TAG = re.compile(rf"\].*\[\s*(\w+)\s*[{QUOTES}]")
_NUMBERS_OR_BOARD = re.compile(r"(?:\d{3,9} ){3}\d{3}|\b[a-z]\d: ?[a-z]")
_RESIGNING = re.compile(
    r"\b(?:resign|g[ai]ves? up|conced|forfeit)|^\W*\w+ (?:wins?|won)\W*$", re.IGNORECASE
)
# Translators: What stands in square brackets stays in English.
_HOW_TO_RESIGN = _('If a side resigned, add a tag like [Resigned "{side}"].')
_HOW_TO_CHOOSE = _('To play by it, write [{tag} "{value}"].')


def about_tags(tags: Sequence[Tag]) -> Iterator[str]:
    for tag in tags:
        if swallowed := _SWALLOWED_TAG.search(tag.value):
            cause = _("A closing quote seems to be missing, so the tag {name} was not read.")
            yield tag.blame(cause.format(name=swallowed[1]))
    for tag, following in pairwise(tags):
        if tag.name.lower() == following.name.lower() == "game" and following.line <= tag.line + 1:
            yield following.blame(_("This tag is given twice. All the tags were read as one game."))


def about_notes(match: Match, tags: Iterable[Tag]) -> Iterator[str]:
    game = match.game
    firsts = {tag.lower(): first for tag, first in later_tags(type(game)).items()}
    for tag in (tag for tag in tags if tag.name in match.notes):
        if first := firsts.get(tag.name.lower()):
            if letters(tag.value) not in _SWITCHED_OFF:
                cause = _(
                    "Before format {number} this is only a note, and does not change the game."
                )
                advice = _HOW_TO_CHOOSE.format(tag="Format", value=first)
                yield tag.blame(f"{cause.format(number=first)} {advice}")
        elif not (_is_ordinary(tag.name) or _asks_for_nothing(tag.name, tag.value, game)):
            advice = _choice_named(f"{tag.name} {tag.value}", game) or _choice_labelled(tag, game)
            if advice := advice or _tag_meant(tag.name, tag.value, game):
                cause = _("This is only a note, and does not change the game.")
                yield tag.blame(f"{cause} {advice}")


def about_remarks(game: AnyGame, record: Record) -> Iterator[str]:
    for remark in _remarks(record):
        advice, setting = _choice_named(remark.text, game), _SETTING.match(remark.text)
        if setting and not advice and not _asks_for_nothing(setting[1], setting[2], game):
            advice = _tag_meant(setting[1], setting[2], game)
        if links.holds_a_game(remark.text):
            yield remark.blame(_("The record was opened, and not this link to a game."))
        elif advice:
            cause = _("This is not a tag, and does not change the game.")
            yield remark.blame(f"{cause} {advice}")


def about_clocks(match: Match, record: Record) -> Iterator[str]:
    for comment in record.comments if match.time_control else ():
        if "%clk" in comment.text.lower() and not CLOCK.search(comment.text):
            advice = _("This time was not read. Write it as in {example}.")
            yield comment.blame(advice.format(example="{[%clk 0:02:58]}"))


def about_ending(match: Match, record: Record) -> Iterator[str]:
    """What the record says of the result, where the moves say otherwise."""
    if record.score and (cause := _against_result(record.score.text, match)):
        yield record.score.blame(cause)
    for tag in record.tags:
        is_claim = tag.name.lower() in ("result", "winner")
        if is_claim and (cause := _against_result(plain(tag.value), match)):
            yield tag.blame(cause)
    if match.result:
        return
    advice = _HOW_TO_RESIGN.format(side=match.turn)
    for tag in record.tags:
        if not _is_ordinary(tag.name) and _RESIGNING.search(tag.value):
            yield tag.blame(_("This is only a note, so the game is not over.") + f" {advice}")
    for remark in _remarks(record):
        if _RESIGNING.search(remark.text):
            yield remark.blame(_("This is not a tag, so the game is not over.") + f" {advice}")


def _remarks(record: Record) -> Iterator[Token]:
    """Each line of the comments before the first move and after the last."""
    first, last = (record.moves[0].start, record.moves[-1].start) if record.moves else (0, 0)
    lines = (
        comment._replace(text=text, line=line)
        for comment in record.comments
        if not first < comment.start < last
        for line, text in enumerate(comment.text.split("\n"), comment.line)
        if text.strip()
    )
    return islice(lines, _REMARK_LIMIT)


def _against_result(claim: str, match: Match) -> str:
    first, second = match.game.sides
    winners = {"1-0": first, "0-1": second, first: first, second: second}
    if claim not in (*winners, *SCORES, "draw") or claim == "*":
        return ""
    winner = winners.get(claim)
    if not match.result:
        # Translators: What stands in square brackets stays in English.
        advice = _('If a draw was agreed, add the tags [Format "2"] and [Agreed "draw"].')
        if winner:
            advice = _HOW_TO_RESIGN.format(side=match.opponent(winner))
        return _("The moves do not end the game.") + f" {advice}"
    if match.result.winner == winner:
        return ""
    if match.result.winner:
        side = catalog.find(match.game.id).wording.sides[match.result.winner]
        return _("The game really ends in a win for {side}.").format(side=side)
    return _("The game really ends in a draw.")


def _is_ordinary(name: str) -> bool:
    return bool(_ORDINARY_NOTE.fullmatch(letters(name)))


def _asks_for_nothing(name: str, value: str, game: AnyGame) -> bool:
    """A value such as "no" asks for nothing, unless the name is a slip for a switch that is on."""
    switches = [option.tag for option in game.options if not option.many]
    is_switch = any(_resembles(letters(name), tag) for tag in switches)
    return letters(value) in _SWITCHED_OFF and not is_switch


def _choice_named(text: str, game: AnyGame) -> str:
    """Advice, if some words of the text name a choice that is not in force."""
    said = letters(text)
    for option in game.options:
        names = {
            letters(option.tag),
            *(word for word in _SYNONYMS if _SYNONYMS[word] == option.tag),
        }
        for choice in option.choices:
            value = letters(choice.value)
            spellings = {name + value for name in names} | {value + name for name in names}
            if option.many:
                spellings.add(value)
            elif value.isdigit():
                words = {*map(letters, option.words_for(value))} - {value}
                spellings = {name + value for name in names} | words
            if choice.value not in game.chosen(option) and any(s in said for s in spellings):
                return _HOW_TO_CHOOSE.format(tag=option.tag, value=choice.value)
    return ""


def _choice_labelled(tag: Tag, game: AnyGame) -> str:
    """Advice, if a note's whole name or value is a choice that is not in force."""
    said = {letters(tag.name), letters(tag.value)} - {"yes", "no"}
    for option in (*game.options, game.house_option()):
        for choice in option.choices:
            names = {*map(letters, option.words_for(choice.value))}
            is_off = choice.value not in game.chosen(option)
            if said & names and is_off and not choice.value.isdigit():
                return _HOW_TO_CHOOSE.format(tag=option.tag, value=choice.value)
    return ""


def _tag_meant(name: str, value: str, game: AnyGame) -> str:
    """Advice, if a name and its value look like a part of the set-up."""
    typed, value = letters(name), plain(value)
    meant = next((tag for tag in (*pasted.KNOWN_TAGS, *_OF_CLOCKS) if _resembles(typed, tag)), "")
    in_force = {option.tag: " ".join(game.chosen(option)) for option in game.options}
    in_force = {"Format": "1"} | game.tags | in_force
    is_hand = any(meant in box.rules.hand_tags for box in catalog.BOXES)
    is_players_name = (is_hand or typed in game.sides) and not _NUMBERS_OR_BOARD.search(value)
    is_in_force = meant and letters(value) == letters(in_force.get(meant, ""))
    if _is_ordinary(name) or meant == "Game" or is_players_name or is_in_force:
        return ""
    if meant in (*game.setup_tags(), "Resigned", "Format", *_OF_CLOCKS):
        return _("Did you mean the tag {name}?").format(name=meant)
    if meant or typed in ("rules", "variation"):
        return _("{title} has no such setting.").format(title=game.title)
    if _NUMBERS_OR_BOARD.search(value) or pasted.MOVE.fullmatch(value.partition(" ")[0]):
        return _("Its cards, pieces or moves were not used.")
    return ""


def _resembles(typed: str, tag: str) -> bool:
    """Whether a name is the tag, another word for it, or a slip of the fingers away from it."""
    real = tag.lower()
    if _SYNONYMS.get(typed) == tag or (len(real) > 5 and typed.startswith(real[:6])):
        return True
    ours, theirs = Counter(typed), Counter(real)
    slips = (ours - theirs).total() + (theirs - ours).total()
    return typed[:1] == real[0] and slips <= (4 if len(real) > 7 else 2)
