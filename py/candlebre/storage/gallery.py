"""The drawings and photos on this device. Each is stored once, and cards name it by its id."""

import re

from candlebre.draw.art import Character, Characters
from candlebre.draw.markup import Markup
from candlebre.formats import own_pictures
from candlebre.formats.own_pictures import Picture
from candlebre.play import characters
from candlebre.storage.store import PICTURE, Store


def named_in(text: str) -> list[str]:
    """The stored names of the pictures that some text refers to."""
    return [PICTURE + key for key in dict.fromkeys(re.findall(own_pictures.ID, text))]


class Gallery:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, Picture] = {}
        self._drawn: dict[str, Markup] = {}

    def find(self, key: str) -> Picture | None:
        if key not in self._seen and re.fullmatch(own_pictures.ID, key):
            picture = own_pictures.read(key, self._store.peek(PICTURE + key))
            self._seen |= {key: picture} if picture else {}
        return self._seen.get(key)

    def with_picture(self, character: Character) -> Character:
        key = character.picture
        if key not in self._drawn and (picture := self.find(key)):
            self._drawn[key] = own_pictures.draw(picture)
        return character._replace(own_picture=self._drawn.get(key, Markup()))

    def characters(self, text: str) -> Characters:
        """The characters in some text, each with its drawing or photo if that is here."""
        found = characters.read(text)
        return {card: list(map(self.with_picture, copies)) for card, copies in found.items()}

    def lacks(self, text: str) -> bool:
        """Whether the characters in some text have a drawing or photo that is not here."""
        keys = (each.picture for copies in characters.read(text).values() for each in copies)
        return any(re.fullmatch(own_pictures.ID, key) and not self.find(key) for key in keys)

    def add(self, picture: Picture) -> str:
        """Store it now, or else as soon as there is room. Return its id."""
        key = own_pictures.id_of(picture)
        self._seen[key] = picture
        self._store.save(PICTURE + key, picture, merge=lambda theirs, ours: ours)
        return key

    def is_waiting(self, key: str) -> bool:
        return self._store.is_waiting(PICTURE + key)

    def has(self, key: str) -> bool:
        return self._store.text(PICTURE + key) is not None

    def remove(self, key: str) -> None:
        self._seen.pop(key, None)
        self._drawn.pop(key, None)
        self._store.remove(PICTURE + key)

    def restore(self, text: str) -> None:
        """Store again what some text needs. Another tab's sweep cannot see this tab's Undo."""
        wanted = set(named_in(text))
        for name in sorted(wanted and wanted - set(self._store.names(PICTURE))):
            if picture := self._seen.get(name.removeprefix(PICTURE)):
                self.add(picture)

    def sweep(self) -> None:
        """Remove the pictures that nothing stored refers to. What cannot be read is kept."""
        store = self._store
        unused = set(store.names(PICTURE))
        for name in store.names():
            if unused and not name.startswith(PICTURE):
                unused -= set(named_in(store.text(name) or ""))
        for name in sorted(unused):
            if store.peek(name):
                store.remove(name)
