import re

from sqlmpi.web.mirror import Mirror
from tests.oracle.conftest import ADDRESS
from tests.oracle.parity import load
from tests.review.town import PROJECT, Town, write_sources


def test_review_reads_the_same_on_both_engines(oracle, tmp_path):
    town = Town(tmp_path)
    town.project.write_text(PROJECT)
    write_sources(tmp_path)
    load(tmp_path)

    def session(db):
        said = [town("run", db=db)]
        said.append(town.judge(("Ærø", "t1", "match"), ("c1", "x1", "no"), db=db))
        for command, option in (("verdicts", "--queue"), ("sample", "--out")):
            said.append(town(command, option, tmp_path / "sheet.csv", db=db))
            said.append((tmp_path / "sheet.csv").read_text(encoding="utf-8"))
        mirror = Mirror(town.setup, town.project, db)
        mirror.refresh()
        queue = mirror.queue("both", "review")
        seat = queue.seats["one"]
        with mirror.deciding() as save:
            save(queue.judge(seat, queue.show(seat).scored.records, "non_match", "clerk", [])[0])
        said.append(town("run", db=db))
        said += [town("explain", "c610", right, db=db) for right in ("x610", "x611")]
        return [re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "a time", text) for text in said]

    on_duckdb = session(town.db)
    assert session(ADDRESS) == on_duckdb
    assert "1 by verdict" in on_duckdb[-3]
    assert not [name for name in oracle.tables() if name.startswith("tmp")]
