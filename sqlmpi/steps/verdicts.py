"""Which of the reviewers' verdicts stand, and what they mean for the records of one pair."""

from collections.abc import Sequence

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.verdict import (
    COLUMNS,
    FORMAT_VERSION,
    JUDGED_COLUMNS,
    JUDGED_TABLE,
    TABLE,
    Verdict,
)
from sqlmpi.steps.review import give


def prepare(script: Script) -> None:
    """Makes the durable tables if they are absent, and refuses what a newer version wrote."""
    sentence = "Reviewers' verdicts. Rows are only added: an undo names the row that it takes back."
    script.lasting_table(script.kept(TABLE), sentence, COLUMNS)
    sentence = "The values that the records of each verdict had."
    script.lasting_table(script.kept(JUDGED_TABLE), sentence, JUDGED_COLUMNS)
    for table in (TABLE, JUDGED_TABLE):
        script.index(script.kept(table), ["verdict_id"])
    script.check("review/verdicts/format.sql", version=FORMAT_VERSION)


def offer(script: Script, verdicts: Sequence[Verdict]) -> str:
    """A scratch table of them, for `add`."""
    prepare(script)
    rows = [[getattr(verdict, name) for name in COLUMNS] for verdict in verdicts]
    return give(script, "verdicts", COLUMNS, rows)


def add(script: Script, offered: str) -> None:
    """Within the caller's `script.together()`. One that is there already is not added again."""
    script.insert(script.kept(TABLE), "review/verdicts/new.sql", list(COLUMNS), given=offered)


def remember(
    script: Script, source: str, attributes: Sequence[str], rows: Sequence[tuple[str, str, int]]
) -> None:
    """Keeps the values of judged records. A row is a verdict's id, a record's id and a year."""
    columns = {"verdict_id": "label", "record_id": "text", "seen_year": "small"}
    given = give(script, "judged", columns, rows)
    template = "review/verdicts/remember.sql"
    script.insert(
        script.kept(JUDGED_TABLE), template, source=source, attributes=attributes, given=given
    )


def standing(script: Script) -> str:
    """The view tmp_verdicts: left_ and right_source and id, verdict, verdict_id and recency.

    It has one row for each two records, the lesser source and id on the left. Recency 1 is the
    latest. It is made once, however many pairs ask for it.
    """
    name = script.tmp("verdicts")
    if name not in script.scratch:
        prepare(script)
        script.view(name, "review/verdicts/standing.sql")
    return name


def lapsed(script: Script, pair: PairPlan) -> str | None:
    """A view of verdict_id. Without a name or a date, a reissued id cannot be told."""
    if witnesses := [each for each in pair.witnesses if each.confirms]:
        name = script.tmp(pair.name, "lapsed")
        return script.view(name, "review/verdicts/lapsed.sql", pair=pair, witnesses=witnesses)
    return None


def standing_verdicts(script: Script, pair: PairPlan) -> None:
    """Makes tmp_PAIR_verdicts (left_record, right_record, verdict): match or non_match."""
    standing(script)
    name = script.tmp(pair.name, "verdicts")
    template = "review/verdicts/of_pair.sql"
    script.create(name, template, Joins.WRITTEN, pair=pair, lapsed=lapsed(script, pair))
