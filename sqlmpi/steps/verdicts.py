"""Which of the reviewers' verdicts stand, and what they mean for the records of one pair."""

from sqlmpi.db.script import Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.verdict import COLUMNS, FORMAT_VERSION, TABLE


def prepare(script: Script) -> None:
    """Makes the durable table if it is absent, and refuses one that a newer version wrote."""
    sentence = "Reviewers' verdicts. Rows are only added: an undo names the row that it takes back."
    script.lasting_table(script.kept(TABLE), sentence, COLUMNS)
    script.check("review/format.sql", version=FORMAT_VERSION)


def standing(script: Script) -> str:
    """The view tmp_verdicts: left_ and right_source and id, verdict, verdict_id and recency.

    It has one row for each two records, the lesser source and id on the left. Recency 1 is the
    latest. It is made once, however many pairs ask for it.
    """
    name = script.tmp("verdicts")
    if name not in script.scratch:
        prepare(script)
        script.view(name, "review/standing.sql")
    return name


def standing_verdicts(script: Script, pair: PairPlan) -> None:
    """Makes tmp_PAIR_verdicts (left_record, right_record, verdict): match or non_match."""
    standing(script)
    script.create(script.tmp(pair.name, "verdicts"), "review/of_pair.sql", pair=pair)
