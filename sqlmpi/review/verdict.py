"""A reviewer's decision about two records, and which decisions stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from sqlmpi.errors import Refusal

FORMAT_VERSION = 1
TABLE = "sqlmpi_verdicts"
COLUMNS = {
    "left_source": "label",
    "left_id": "text",
    "right_source": "label",
    "right_id": "text",
    "verdict": "label",
    "reviewer": "text",
    "decided_at": "label",
    "undoes": "label",
    "verdict_id": "label",
    "format_version": "small",
}
# The values that a verdict's records had, by which a reissued id is known.
JUDGED_TABLE = "sqlmpi_judged"
JUDGED_COLUMNS = {
    "verdict_id": "label",
    "source_name": "label",
    "record_id": "text",
    "attribute": "label",
    "val": "text",
}
MATCH, NON_MATCH, UNSURE, UNDO = "match", "non_match", "unsure", "undo"
ANSWERS = (MATCH, NON_MATCH, UNSURE)
LONGEST_REVIEWER = 100

Ref = tuple[str, str]  # a record's source and id
Records = tuple[Ref, Ref]  # left and right
Couple = frozenset[Ref]  # two records, whichever is on the left


def timestamp(moment: datetime | None = None) -> str:
    """UTC at a fixed width, so that text order is time order on every engine."""
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def check_reviewer(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_REVIEWER or not name.isprintable():
        raise Refusal(f"Give the reviewer's name: one line of up to {LONGEST_REVIEWER} characters.")
    return name


@dataclass(frozen=True)
class Verdict:
    """A row of the verdicts table. Rows are only added: an undo names the row it takes back."""

    left_source: str
    left_id: str
    right_source: str
    right_id: str
    verdict: str
    reviewer: str
    decided_at: str = field(default_factory=timestamp)
    undoes: str | None = None
    verdict_id: str = field(default_factory=lambda: uuid4().hex)
    format_version: int = FORMAT_VERSION
    # The year of each source that the reviewer saw. It is no column: storing the verdict uses it.
    years: Mapping[str, int] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        if self.format_version != FORMAT_VERSION:
            raise Refusal(
                f"A stored verdict has format {self.format_version}, and this sqlmpi reads format "
                f"{FORMAT_VERSION}. Use the version of sqlmpi that wrote it."
            )
        check_reviewer(self.reviewer)

    @property
    def records(self) -> Records:
        return (self.left_source, self.left_id), (self.right_source, self.right_id)

    @property
    def couple(self) -> Couple:
        return frozenset(self.records)

    @property
    def recency(self) -> tuple[str, str]:
        return self.decided_at, self.verdict_id

    def undone(self) -> "Verdict":
        left, right = self.records
        return Verdict(*left, *right, UNDO, self.reviewer, undoes=self.verdict_id)


def standing(history: Iterable[Verdict]) -> dict[Couple, Verdict]:
    """For each two records, the latest verdict that was not taken back."""
    ordered = sorted(history, key=lambda verdict: verdict.recency)
    undone = {verdict.undoes for verdict in ordered}
    return {v.couple: v for v in ordered if v.verdict != UNDO and v.verdict_id not in undone}
