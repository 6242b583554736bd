"""What the pairs that are plainly links say: which pairings hold, and how the files differ.

Such a pair agrees on values so rare that few strangers in the files would. Each pairing is tried
on the pairs that are plain without it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

from sqlmpi.db.folding import fold
from sqlmpi.infer import headers
from sqlmpi.infer.columns import Connection, Profile, fetch
from sqlmpi.infer.match import Match

_ANCHORS, _BLOCKING_ANCHORS, _LARGEST_BLOCK = 8, 4, 12
_DRAWN, _MOST_DRAWN, _MOST_LINKS = 2000, 40_000, 1000
# In nats beyond the size of the file: one record in 20, and one in 400, has such a stranger.
_PLAIN, _PLAINER = 3, 6
_SUBSTANTIAL = 0.3  # the agreement beyond chance that a pairing needs without its headers' support
_NAMESAKES = 0.1  # twice the share of records that may have a plain link by chance
_DUPLICATED = 0.02  # above this share, linking one to one loses more links than it saves errors


@dataclass(frozen=True)
class Tally:
    links: int = 0
    agreeing: int = 0
    by_chance: int = 0
    shift: float = 0

    @property
    def kappa(self) -> float:
        """Agreement beyond chance, from 0 to 1."""
        return (self.agreeing - self.by_chance) / max(self.links - self.by_chance, 1)

    @property
    def margin(self) -> float:
        """Three standard errors of `kappa`."""
        counts = (self.agreeing, self.by_chance)
        variance = 1 + sum(count * (1 - count / max(self.links, 1)) for count in counts)
        return 3 * math.sqrt(variance) / max(self.links - self.by_chance, 1)


@dataclass(frozen=True)
class _Trial:
    """The anchors, from 1, that share no column with a pairing, and those that must not differ."""

    anchors: list[int]
    telling: list[int]


class PlainLinks:
    """Of one file or two. Anchors are the most telling of the `likely` pairings."""

    def __init__(
        self,
        connection: Connection,
        files: Sequence[Profile],
        likely: list[Match],
        others: list[Match],
    ) -> None:
        self._connection, self._files = connection, files
        fullest = max((match.filled for match in likely), default=0)
        usable = [
            match
            for match in likely
            if match.kind != "category" and match.filled * 2 > fullest and match.overlap
        ]
        usable.sort(key=lambda each: (not each.tells_apart, -each.different))
        combinations = math.prod(match.different for match in usable)
        enough = len(usable) > 1 and combinations > fullest * math.exp(_PLAIN)
        self._anchors = usable[:_ANCHORS] if enough else []
        self.matches = self._anchors + [m for m in likely + others if m not in self._anchors]
        if self._anchors:
            self._size = math.log(max(self._draw(), 2))
            blocking = range(1, min(len(self._anchors), _BLOCKING_ANCHORS) + 1)
            fetch(
                connection,
                "neighbours",
                anchors=len(self._anchors),
                keys=[
                    (a, b) for a, b in combinations_with_replacement(blocking, 2) if a < b or b == 1
                ],
                largest_block=_LARGEST_BLOCK,
                plain=self._size + _PLAIN,
            )

    def _draw(self) -> int:
        """Returns the records of the larger draw."""
        rows = [file.layout.rows for file in self._files]
        one_in = max(min(rows) // _DRAWN, math.ceil(max(rows) / _MOST_DRAWN))
        keys = [
            each
            for each in self._anchors
            if one_in > 1 and each.different > 20 * min(one_in, 25) and _written_alike(each)
        ]
        # Cutting every name of a large file into its parts is the last resort.
        key = max(
            keys,
            key=lambda each: (each.is_certain, not each.named.part, each.different * each.overlap),
            default=None,
        )
        for side, file in enumerate(self._files):
            paired = [match.by_file[file.side] for match in self.matches]
            recodable = [match.by_file[file.side] for match in self.matches if match.recodable]
            counted = [each for each in paired if each.kind in ("category", "number", "age")]
            fetch(
                self._connection,
                "draw",
                side=side,
                file=file,
                paired=paired,
                fields=list(dict.fromkeys(paired)),
                as_written=recodable + counted,
                key=key and key.by_file[file.side],
                one_in=one_in,
            )
        return max(rows) // one_in if key else max(file.sampled for file in self._files)

    def tried(self) -> list[tuple[Match, float | None]]:
        """Each of `matches` with what was learned of it, and its agreement beyond chance."""
        tallies, spellings = self._tallies()
        results = [
            _judged(match, tallies.get(place, Tally()), spellings[place])
            for place, match in enumerate(self.matches)
        ]
        # Where the pairs bear nothing out, they met by chance, and refute nothing either.
        trusted = any(match.borne_out for match, _ in results)
        if not trusted:
            return [(match, None) for match in self.matches]
        for place, (match, kappa) in enumerate(results):
            if match.borne_out is False and self._is_an_event(match, tallies[place]):
                results[place] = replace(match, accord=min(match.accord, headers.NEARLY)), kappa
        return results

    def _is_an_event(self, match: Match, tally: Tally) -> bool:
        """A date that differs between too many pairs of one name for them to be namesakes."""
        names = sum(anchor.kind == "name" and anchor.is_certain for anchor in self._anchors)
        many = tally.links > _NAMESAKES * min(math.exp(self._size), _DRAWN)
        return match.may_be_event and names > 1 and many

    def _tallies(self) -> tuple[dict[int, Tally], dict[int, dict[str, str]]]:
        spellings: dict[int, dict[str, str]] = defaultdict(dict)
        if not self._anchors:
            return {}, spellings
        trials = []
        for match in self.matches:
            apart = {n: a for n, a in enumerate(self._anchors, 1) if not a.cells & match.cells}
            telling = [n for n, each in apart.items() if each.is_certain and not each.may_be_event]
            trials.append(_Trial([*apart], telling))
        plain, files = self._size + _PLAIN, len(self._files)
        fetch(
            self._connection,
            "plain_links",
            trials=trials,
            plain=plain,
            files=files,
            most=_MOST_LINKS,
        )
        kinds = list(enumerate(match.kind for match in self.matches))
        numbers = [place for place, kind in kinds if kind in ("number", "age")]
        lists = [place for place, kind in kinds if kind in ("date", "phone", "email")]
        postcodes = [place for place, kind in kinds if kind == "postcode"]
        categories = [n for n, match in enumerate(self.matches) if match.recodable and files > 1]
        for place, right, left in fetch(self._connection, "spellings", categories=categories):
            spellings[place][right] = left
        counts = fetch(
            self._connection, "agreement", numbers=numbers, lists=lists, postcodes=postcodes
        )
        return {place: Tally(*rest) for place, *rest in counts}, spellings

    def duplicated(self, kept: list[Match]) -> list[Profile]:
        """The files that hold people twice, going by the anchors that are among `kept`."""
        held = [match.by_file for match in kept]
        anchors = {n: a for n, a in enumerate(self._anchors, 1) if a.by_file in held}
        if not anchors:
            return []
        telling = [n for n, anchor in anchors.items() if anchor.tells_apart] or [min(anchors)]
        others = [n for n in anchors if n not in telling]
        plain = self._size + _PLAINER
        shares = dict(
            fetch(self._connection, "duplicates", telling=telling, others=others, plain=plain)
        )
        return [
            file
            for side, file in enumerate(self._files)
            if shares.get(side, 0) / file.share > _DUPLICATED
        ]


def _written_alike(match: Match) -> bool:
    """Whether equal values have equal texts, but for their case, accents and punctuation."""
    formats = {(each.formats, each.join) for each in match.fields}
    if match.kind == "date":
        return len(formats) == 1 and all(each.column.of_usual_length > 0.9 for each in match.fields)
    return match.kind not in ("number", "age", "coordinates") and not any(
        each.separators for each in match.fields
    )


def _judged(match: Match, tally: Tally, spellings: dict[str, str]) -> tuple[Match, float | None]:
    (first, left), (last, right) = min(match.by_file.items()), max(match.by_file.items())
    changes = {old: new for old, new in spellings.items() if fold(old) != fold(new)}
    # Where most values already agree, the rest are changes in people, not in spelling.
    differs = len(changes) * 2 >= len(spellings) and len(set(spellings.values())) > 1
    related = match.overlap or match.accord >= headers.AGREEING
    if differs and (related or len(spellings) > 0.7 * right.column.different):
        recoded = {first: left, last: replace(right, recoded=changes)}
        return replace(match, by_file=recoded, borne_out=True), 1.0
    if first != last and match.whole and tally.shift and tally.links >= 10 and tally.kappa > 0.5:
        side, amount = (first, 1) if left.part == "birth_year" else (last, -1)
        if match.by_file[side].part != "year":
            moved = replace(match.by_file[side], shift=amount * round(tally.shift))
            return replace(
                match, by_file=match.by_file | {side: moved}, borne_out=True
            ), tally.kappa
    needed = 0 if match.accord >= headers.AGREEING else _SUBSTANTIAL
    if any(each.part == "birth_year" and not each.on for each in match.fields):
        return match, None  # the year of the ages was not found
    if tally.kappa > max(tally.margin, needed):
        return replace(match, borne_out=True), tally.kappa
    if tally.kappa + tally.margin < _SUBSTANTIAL or tally.margin < tally.kappa < needed:
        return replace(match, borne_out=False), tally.kappa
    return match, None
