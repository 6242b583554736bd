import re
from contextlib import closing

from sqlmpi.db.engines import connect
from sqlmpi.db.engines.oracle import OracleEngine
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.overview import pyramid
from sqlmpi.workflows.published import published_pair, side_area, visit
from tests.oracle.conftest import ADDRESS
from tests.oracle.parity import load
from tests.review.town import PROJECT, Town, write_sources


def test_review_reads_the_same_on_both_engines(oracle, tmp_path, monkeypatch):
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
    sent = []
    for name in ("execute", "fetch"):
        method = getattr(OracleEngine, name)

        def spy(engine, sql, /, method=method, **binds):
            sent.append(sql)
            return method(engine, sql, **binds)

        monkeypatch.setattr(OracleEngine, name, spy)
    assert session(ADDRESS) == on_duckdb
    assert [sql for sql in sent if "sqlmpi_judged" in sql]
    assert not [sql for sql in sent if re.search(r"'(c1|c610|x611|t1|clerk)'", sql)]

    # A reviewer's process dies with its scratch tables in place.
    with closing(connect(ADDRESS)) as engine:
        dead = town.setup().session(engine, area=side_area())
        published_pair(dead, town.setup(), "both").cases(dead, [(("civil", "c1"), ("tax", "x1"))])
    assert [name for name in oracle.tables() if name.startswith("tmp")]
    town("verdicts", db=ADDRESS)
    assert "1 by verdict" in on_duckdb[-3]
    assert not [name for name in oracle.tables() if name.startswith("tmp")]


def test_the_register_is_reviewed_the_same_on_both_engines(oracle, tmp_path):
    town, queue = Town(tmp_path), tmp_path / "queue.csv"
    town.project.write_text(PROJECT + '[register]\nage_from = "birth"\n')
    write_sources(tmp_path)
    load(tmp_path)
    header = ("left_source", "left_id", "right_source", "right_id", "verdict")

    def session(db):
        town("register", pair=None, db=db)
        town.judge(("civil", "007", "tax", "42", "m"), header=header, pair="register", db=db)
        town("verdicts", "--queue", queue, pair="register", db=db)
        with visit(town.setup(), db) as opened:
            return queue.read_text(encoding="utf-8"), pyramid(opened, town.setup())

    on_duckdb = session(town.db)
    assert "t1" in on_duckdb[0]
    assert session(ADDRESS) == on_duckdb
