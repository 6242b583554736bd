"""[gates] and [monitor]: what stops a run, and what is measured."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StringConstraints

from sqlmpi.project.base import Name, Section

Share = Annotated[float, Field(ge=0, le=1)]
Grouping = Annotated[str, StringConstraints(pattern=r"^\w+(\.[a-z_]+(:[1-9][0-9]?)?)?$")]


@dataclass(frozen=True)
class Gate:
    """A share that may not pass `allowed`. A message reads "12% `what`. `advice`"."""

    stage: str
    allowed: float
    what: str
    advice: str


GATES = {
    "records_fall": Gate(
        "normalise",
        0.2,
        "fewer records than in the previous load",
        "Check that the file or table is whole. Unrelated data needs its own --db.",
    ),
    "completeness_fall": Gate(
        "normalise",
        0.05,
        "more of the records lack it than in the previous load",
        "Check its column, format and missing values.",
    ),
    "commonest_rise": Gate(
        "normalise",
        0.1,
        "more of the records hold its commonest value than in the previous load",
        "If that is a placeholder, add it to `missing`.",
    ),
    "invalid_values": Gate(
        "normalise",
        0.25,
        "of the records hold a value that is not of its type",
        "Check its column and format, and add placeholders to `missing`.",
    ),
    "identifier_conflicts": Gate(
        "identify",
        0.1,
        "of the pairs that share an identifier were set aside",
        "Check that the identifiers are of one kind, and on the right rows.",
    ),
    "recall_error": Gate(
        "train",
        0.03,
        "of the known links were missed in cross-validation",
        "Compare more attributes, or check their cleaning, and train again.",
    ),
    "blocking_loss": Gate(
        "match",
        0.2,
        "of the known links share no block",
        "Train again, or add a pass.",
    ),
    "false_links": Gate(
        "resolve",
        0.05,
        "of the links are estimated to be false",
        "Ask for a `precision`, or compare more attributes.",
    ),
    "missed_links": Gate(
        "resolve",
        0.4,
        "of the true links are estimated to be missed",
        "Look at the threshold curve.",
    ),
    "link_rate_fall": Gate(
        "resolve",
        0.1,
        "more of the smaller side is unlinked than in the previous run",
        "Look at the link rates.",
    ),
}


class Limits(Section):
    """A limit of 1 turns its gate off."""

    records_fall: Share | None = None
    completeness_fall: Share | None = None
    commonest_rise: Share | None = None
    invalid_values: Share | None = None
    identifier_conflicts: Share | None = None
    recall_error: Share | None = None
    blocking_loss: Share | None = None
    false_links: Share | None = None
    missed_links: Share | None = None
    link_rate_fall: Share | None = None


class Gates(Limits):
    """Without `stop`, gates only warn. `for` holds the limits of one source or pair."""

    stop: bool = True
    own: dict[Name, Limits] = Field(default={}, alias="for")

    def allowed(self, gate: str) -> float:
        given: float | None = getattr(self, gate)
        return GATES[gate].allowed if given is None else given


class Monitor(Section):
    """`rates_by` holds attributes, or keys of them such as "birth.year"."""

    rates_by: tuple[Grouping, ...] | None = None
    smallest_cell: int = Field(default=10, ge=3)
    sample: int = Field(default=100_000, ge=1000)
