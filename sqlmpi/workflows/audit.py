"""Drawing an audit sample. sqlmpi_samples keeps each link drawn, with its stratum's size."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.review.precision import allocate
from sqlmpi.review.sample import Sample
from sqlmpi.review.verdict import Records, timestamp
from sqlmpi.steps import review

FORMAT_VERSION = 1
TABLE = "sqlmpi_samples"
DRAWN = {"stratum": "label", "links": "big", **review.PAIR_OF_IDS}
COLUMNS = {
    **{"pair": "label", "sample_no": "int", "seed": "int", "drawn_at": "label"},
    **{"left_year": "small", "right_year": "small", **DRAWN, "format_version": "small"},
}
BANDS = (0.9, 0.999)  # probabilities at which a pass's links are cut into strata
BAND_NAMES = ("under 0.9", "0.9 to 0.999", "0.999 and over")
Drawn = tuple[str, int, str, str]  # a row of DRAWN


@dataclass(frozen=True)
class Audited:
    """A result, as sqlmpi_samples names it. `records` reads the two ids of one of its links."""

    name: str
    years: tuple[int, int]
    records: Callable[[str, str], Records]


def draw(session: Session, audited: Audited, result: str, size: int, seed: int) -> Sample:
    """The same links, size and seed give the same sample on every engine, and its audit goes on."""
    script = session.script
    links = script.tmp("stratified")
    script.view(links, "review/audit/stratified.sql", result=result, bands=BANDS)
    strata = sorted(session.ask("review/audit/strata.sql", links=links).rows)
    if not strata:
        raise Refusal(f"The result of {audited.name} has no links to draw from.")
    sizes = {row[:3]: row[3] for row in strata}
    shares = allocate(size, list(sizes.values()), [float(row[4]) for row in strata])
    wanted = dict(zip(sizes, shares, strict=True))
    ranked = session.ask("review/audit/draw.sql", links=links, seed=seed, most=max(shares)).rows
    rows = [
        (_name(*row[:3]), sizes[row[:3]], row[3], row[4])
        for row in ranked
        if row[5] <= wanted[row[:3]]
    ]
    sample, last = _sample(audited, seed, timestamp(), rows), latest(session, audited)
    if last and last == sample:
        return last
    script.lasting_table(script.kept(TABLE), "The links of every audit sample.", COLUMNS)
    table = review.give(script, "sample", DRAWN, rows)
    given: dict[str, Any] = {"given": table, "version": FORMAT_VERSION, "sample": sample}
    given |= {"name": audited.name, "years": audited.years}
    with script.together():
        template = "review/audit/numbered.sql"
        script.insert(script.kept(TABLE), template, list(COLUMNS), **given)
    session.run()
    return sample


def latest(session: Session, audited: Audited) -> Sample | None:
    if not session.has_table(session.renderer.kept(TABLE)):
        return None
    rows = session.ask("review/audit/latest.sql", name=audited.name, years=audited.years).dicts()
    if not rows:
        return None
    if rows[0]["format_version"] > FORMAT_VERSION:
        raise Refusal(f"The sample of {audited.name} is from a newer sqlmpi. Upgrade sqlmpi.")
    drawn = [(row["stratum"], row["links"], row["left_id"], row["right_id"]) for row in rows]
    return _sample(audited, rows[0]["seed"], rows[0]["drawn_at"], drawn)


def least_probability(stratum: str) -> float:
    """Of a stratum's links. One that names no band is of the highest."""
    floors = zip(BAND_NAMES, (0, *BANDS), strict=True)
    return next((floor for band, floor in floors if stratum.endswith(band)), 1)


def _name(method: str, pass_no: int, band: int) -> str:
    if pass_no:
        return f"pass {pass_no:2}, {BAND_NAMES[band]}"
    return method if band == len(BANDS) else f"{method}, {BAND_NAMES[band]}"


def _sample(audited: Audited, seed: int, drawn_at: str, rows: list[Drawn]) -> Sample:
    drawn: dict[str, list[Records]] = defaultdict(list)
    for stratum, _, left, right in sorted(rows):
        drawn[stratum].append(audited.records(left, right))
    return Sample(seed, drawn_at, {row[0]: row[1] for row in rows}, dict(drawn))
