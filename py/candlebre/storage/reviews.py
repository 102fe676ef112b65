"""The verdicts of the latest reviews, so that Back and a reload need not work them out again.

They can always be worked out again. So they are left out of exports, and are dropped without a word
if they are damaged or come from another edition of the review.
"""

import json
from collections.abc import Callable, Mapping
from zlib import crc32

from candlebre.ai.findings import EDITION, Verdict
from candlebre.core.match import Match
from candlebre.storage.store import REVIEW, Store

KEPT = 4


class StoredReview:
    def __init__(self, store: Store, match: Match, now: Callable[[], int]) -> None:
        self._store, self._now = store, now
        self._game = json.dumps([EDITION, match.game.id, match.game.tags, match.moves])
        self._name = f"{REVIEW}{crc32(self._game.encode()):08x}"

    def load(self) -> dict[int, Verdict]:
        """By the number of moves that were made before each."""
        data = self._store.peek(self._name)
        verdicts = data.get("verdicts")
        if not isinstance(verdicts, dict) or data.get("check") != self._check(verdicts):
            self._store.remove(self._name)
            return {}
        return {int(made): Verdict.from_json(verdict) for made, verdict in verdicts.items()}

    def save(self, verdicts: Mapping[int, Verdict]) -> None:
        if self._store.text(self._name) is None:
            self._make_room()
        stored = {str(made): verdict for made, verdict in verdicts.items()}
        data = {"verdicts": stored, "check": self._check(stored), "updated": self._now()}
        self._store.save(self._name, data, merge=lambda theirs, ours: ours)

    def _check(self, verdicts: object) -> int:
        return crc32(json.dumps([self._game, verdicts]).encode())

    def _make_room(self) -> None:
        def age(name: str) -> int:
            updated = self._store.peek(name).get("updated")
            return -updated if isinstance(updated, int) else 0

        for name in sorted(self._store.names(REVIEW), key=age)[KEPT - 1 :]:
            self._store.remove(name)
