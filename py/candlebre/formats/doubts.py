"""Warnings about text in a record that changes nothing, but looks as if it was meant to.

These warn and never refuse, because saved games hold such notes and must go on opening.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from candlebre.core.errors import quoted
from candlebre.core.game import AnyGame
from candlebre.core.match import Match
from candlebre.core.notation import STANDARD_MOVE, letters, plain
from candlebre.core.patterns import pattern
from candlebre.formats.scanner import QUOTES, SCORES, Tag, Word, blame

_ORDINARY_NOTE = pattern(r"event|site|date|time|round|link|white|black|from|to|cc|subject|\w*name")
_OTHER_NAMES = {
    "Resigned": ("gaveup", "forfeit", "surrender", "concede", "conceded"),
    "Board": ("position", "fen"),
    "Turn": ("tomove", "first", "firstmove", "starts"),
    "Bonus": ("komi", "headstart", "extrapoints"),
    "HouseRules": ("house",),
    "Without": ("handicap", "odds", "remove", "removed", "missing"),
}
_UNPLAYED_RULES = ("rules", "variation")
_SWITCHED_OFF = ("", "no", "none", "off", "false", "standard", "normal")
_SETTING = pattern(rf"\W*([A-Za-z][A-Za-z ]{{1,20}}?)\s*[:={QUOTES}]\s*(.*)")
_SWALLOWED_TAG = pattern(rf"\].*\[\s*(\w+)\s*[{QUOTES}]")
_CARDS_OR_PIECES = pattern(r"(?:\d{3,4} ){3}\d{3,4}|\b[a-z]\d: ?[a-z]")
_RESIGNING = pattern(
    r"\b(?:resign|g[ai]ves? up|conced|forfeit)|^\W*\w+ (?:wins?|won)\W*$", re.IGNORECASE
)
_GAME_LINK = pattern(r"#(?:play|record|code)=", re.IGNORECASE)
_HOW_TO_RESIGN = 'If a side resigned, add a tag like [Resigned "{side}"].'
_HOW_TO_DRAW = 'If a draw was agreed, add the tags [Format "2"] and [Agreed "draw"].'


def about_quotes(tag: Tag) -> Iterator[str]:
    """A tag whose closing quote is missing runs on into the next one. A code's tags have none."""
    if tag.line and (swallowed := _SWALLOWED_TAG.search(tag.value)):
        cause = f"A closing quote seems to be missing, so the tag {swallowed[1]} was not read."
        yield blame(tag, cause)


def about_note(tag: Tag, game: AnyGame, known_tags: Collection[str]) -> Iterator[str]:
    if _ORDINARY_NOTE.fullmatch(letters(tag.name)) or _asks_for_nothing(tag.name, tag.value, game):
        return
    advice = _choice_named(f"{tag.name} {tag.value}", game) or _choice_labelled(tag, game)
    advice = advice or _tag_meant(tag.name, tag.value, game, known_tags)
    if advice:
        yield blame(tag, f"This is only a note, and does not change the game. {advice}")


def about_format_1(tag: Tag) -> Iterator[str]:
    """For a tag that format 2 would play by."""
    if letters(tag.value) not in _SWITCHED_OFF:
        cause = "In format 1 this is only a note, and does not change the game."
        yield blame(tag, f'{cause} To play by it, write [Format "2"].')


def about_remark(remark: Word, game: AnyGame, known_tags: Collection[str]) -> Iterator[str]:
    """A remark is a line of a heading, a comment, or text below the moves."""
    if _GAME_LINK.search(remark.text):
        yield f"{_place(remark)}: The record was opened, and not this link to a game."
        return
    advice = _choice_named(remark.text, game)
    setting = _SETTING.match(remark.text)
    if setting and not advice and not _asks_for_nothing(setting[1], setting[2], game):
        advice = _tag_meant(setting[1], setting[2], game, known_tags)
    if advice:
        yield f"{_place(remark)}: This is not a tag, and does not change the game. {advice}"


def about_ending(
    match: Match, tags: Collection[Tag], remarks: Collection[Word], score: Word | None
) -> Iterator[str]:
    """What the record says of the result, where the moves say otherwise."""
    if score and (cause := _against_result(score.text, match)):
        yield f"{_place(score)}: {cause}"
    for tag in tags:
        is_claim = tag.name.lower() in ("result", "winner")
        if is_claim and (cause := _against_result(plain(tag.value), match)):
            yield blame(tag, cause)
    if not match.result:
        advice = _HOW_TO_RESIGN.format(side=match.turn)
        for tag in tags:
            if not _ORDINARY_NOTE.fullmatch(tag.name.lower()) and _RESIGNING.search(tag.value):
                yield blame(tag, f"This is only a note, so the game is not over. {advice}")
        for remark in remarks:
            if _RESIGNING.search(remark.text):
                yield f"{_place(remark)}: This is not a tag, so the game is not over. {advice}"


def _against_result(claim: str, match: Match) -> str:
    first, second = match.game.sides
    winners = {"1-0": first, "0-1": second, first: first, second: second}
    if claim not in (*winners, *SCORES, "draw") or claim == "*":
        return ""
    winner = winners.get(claim)
    if not match.result:
        advice = _HOW_TO_RESIGN.format(side=match.opponent(winner)) if winner else _HOW_TO_DRAW
        return f"The moves do not end the game. {advice}"
    if match.result.winner == winner:
        return ""
    ending = f"a win for {match.result.winner}" if match.result.winner else "a draw"
    return f"The game really ends in {ending}."


def _asks_for_nothing(name: str, value: str, game: AnyGame) -> bool:
    """[Fortress "no"] asks for nothing, but [Eigths "no"] does."""
    switches = [option.tag for option in game.options if not option.many]
    is_switch = any(_resembles(letters(name), tag) for tag in switches)
    return letters(value) in _SWITCHED_OFF and not is_switch


def _choice_named(text: str, game: AnyGame) -> str:
    """Advice, if the text names a choice that is not in force: "no corners", "3x3"."""
    said = letters(text)
    for option in game.options:
        names = {letters(option.tag), letters(option.label)}
        for choice in option.choices:
            value = letters(choice.value)
            spellings = {name + value for name in names} | {value + name for name in names}
            if option.many:
                spellings.add(value)
            elif value.isdigit():
                spellings = {name + value for name in names} | {letters(choice.label)}
            if choice.value not in game.chosen(option) and any(s in said for s in spellings):
                return f'To play by it, write [{option.tag} "{choice.value}"].'
    return ""


def _choice_labelled(tag: Tag, game: AnyGame) -> str:
    """Advice, if a note's whole name or value is a choice: [Deal "hidden"]."""
    said = {letters(tag.name), letters(tag.value)} - {"yes", "no"}
    for option in (*game.options, game.house_option()):
        for choice in option.choices:
            names = {letters(choice.value), letters(choice.label)}
            is_off = choice.value not in game.chosen(option)
            if said & names and is_off and not choice.value.isdigit():
                return f'To play by it, write [{option.tag} "{choice.value}"].'
    return ""


def _tag_meant(name: str, value: str, game: AnyGame, known_tags: Collection[str]) -> str:
    """Advice, if a name and its value look like a part of the set-up."""
    typed, value = letters(name), plain(value)
    if _ORDINARY_NOTE.fullmatch(typed):
        return ""
    meant = next((tag for tag in known_tags if _resembles(typed, tag)), "")
    in_force = {option.tag: " ".join(game.chosen(option)) for option in game.options}
    if meant in ("Red", "Blue") and not _CARDS_OR_PIECES.search(value):
        return ""  # It is a player's name.
    if meant == "Game" or (meant == "Format" and letters(value) == "1"):
        return ""
    if meant and letters(value) == letters((game.tags | in_force).get(meant, "")):
        return ""
    if meant in (*game.setup_tags(), "Resigned", "Format"):
        return f"Did you mean the tag {meant}?"
    if meant or typed in _UNPLAYED_RULES:
        return f"{game.title} has no such setting."
    if _CARDS_OR_PIECES.search(value) or STANDARD_MOVE.fullmatch(value.partition(" ")[0]):
        return "Its cards, pieces or moves were not used."
    return ""


def _resembles(typed: str, tag: str) -> bool:
    """Whether a name is the tag, another word for it, or a slip of the fingers away from it."""
    real = tag.lower()
    if typed in _OTHER_NAMES.get(tag, ()) or (len(real) > 5 and typed.startswith(real[:6])):
        return True
    ours, theirs = Counter(typed), Counter(real)
    slips = (ours - theirs).total() + (theirs - ours).total()
    return typed[:1] == real[0] and slips <= (4 if len(real) > 7 else 2)


def _place(word: Word) -> str:
    return f"Line {word.line}, {quoted(word.text.strip())}"
