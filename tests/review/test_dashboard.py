import re
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlmpi.errors import Refusal
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import Verdict
from sqlmpi.web.jobs import Jobs
from sqlmpi.web.marks import marked
from sqlmpi.web.mirror import Mirror
from sqlmpi.web.server import listen
from tests.conftest import ROOT
from tests.review.conftest import TOKEN
from tests.review.town import TIES, read_sheet, write_sources

AUTHORISED = {"Authorization": f"Bearer {TOKEN}"}
HOLD = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"


@pytest.fixture
def post(app, mirror):
    """As the page of a seat calls the review queue, or any other address that starts with /."""
    mirror.refresh()

    def post(action, seat="one", **body):
        path = f"/api{action}" if action.startswith("/") else f"/api/both/review/{action}"
        body = {"seat": seat, "reviewer": "clerk", "replacing": []} | body
        return app.test_client().post(path, json=body, headers=AUTHORISED).json

    return post


@pytest.fixture
def overview(app, mirror):
    def overview():
        """Once any command has ended."""
        while True:
            mirror.refresh()
            state = app.test_client().get("/api/overview", headers=AUTHORISED).json
            if not state["job"] or state["job"]["state"] != "running":
                return state
            time.sleep(0.1)

    return overview


def first(state, option=0):
    return {"records": state["case"]["options"][option]["records"]}


def records(state):
    return {tuple(each) for option in state["case"]["options"] for each in option["records"]}


def test_every_address_needs_the_token(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule.replace("<name>", "both"))
        method = "POST" if "POST" in rule.methods else "GET"
        for query in ("", "?token=wrong", "?token=é"):
            assert app.test_client().open(path + query, method=method).status_code == 401, path
    assert app.test_client().get("/?token=wrong").mimetype == "text/html"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (AUTHORISED | {"Origin": "http://localhost"}, 200),
        ({}, 401),  # the token is in the address only, as a form would have it
        (AUTHORISED | {"Origin": "http://localhost:9"}, 403),
        (AUTHORISED | {"Origin": "null"}, 403),
        (AUTHORISED | {"Host": "elsewhere.invalid"}, 400),
    ],
)
def test_only_its_own_pages_can_post(app, headers, status):
    response = app.test_client().post(f"/api/stop?token={TOKEN}", headers=headers)
    assert response.status_code == status


def test_bad_requests_store_nothing(town, post):
    ids, others = first(post("next")), [["civil", "c1"], ["tax", "x2"]]
    assert "reviewer's name" in post("verdict", reviewer=" ", verdict="match", **ids)["error"]
    assert "one of match" in post("verdict", verdict="undo", **ids)["error"]
    assert "needs records" in post("verdict", verdict="match", records=[1, []])["error"]
    assert "not under review" in post("verdict", verdict="match", records=others)["error"]
    assert "no verdict of yours" in post("undo")["error"]
    assert "from 1 to 20000" in post("/both/start/sample", size=0)["error"]
    assert Outbox(town.db).waiting() == []


def test_reviewers_of_one_name_share_no_record_and_undo_their_own(town, mirror, post):
    states = [post("next", seat) for seat in ("one", "two", "three")]
    assert len(set.union(*map(records, states))) == sum(len(records(each)) for each in states)
    assert first(post("next")) == first(states[0])
    late = post("next", "four")
    assert (late["case"], late["remaining"]) == (None, 6)
    post("leave", "three")
    assert first(post("next", "four")) == first(states[2])
    post("verdict", verdict="unsure", **first(states[0]))
    post("verdict", "two", verdict="non_match", **first(states[1]))
    assert first(post("undo")) == first(states[0])
    mirror.refresh()
    assert town("verdicts") == "both: 0 match, 1 non_match, 0 unsure\n"


@pytest.mark.parametrize(("option", "answer"), [(0, "non_match"), (1, "match")])
def test_no_verdict_cancels_another_unasked(town, post, option, answer):
    state = post("next")
    left, right = first(state)["records"]
    earlier = Verdict(*left, *right, "match", "at another dashboard")
    Outbox(town.db).put([earlier])
    [conflict] = post("verdict", verdict=answer, **first(state, option))["conflict"]
    assert conflict["reviewer"] == earlier.reviewer
    assert Outbox(town.db).waiting() == [earlier]
    agreed = post("verdict", verdict=answer, replacing=[earlier.verdict_id], **first(state, option))
    assert agreed["saved"] == answer


def test_review_goes_on_while_a_run_holds_the_file(town, mirror, post, monkeypatch):
    monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 0)
    command = [sys.executable, "-c", HOLD, town.db]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        state, given = post("next"), set()
        while state["case"]:
            given.add(tuple(id_ for _, id_ in first(state)["records"]))
            state = post("verdict", verdict="match", **first(state))
            mirror.refresh()
        assert "A run is using the database" in mirror.problem
        holder.communicate(b"\n")
    # The dashboard is never heard from again, as after a kill.
    town("run")
    assert {ids for ids, method in town.links().items() if method == "verdict"} == given
    assert {left for left, _ in given} >= TIES.keys()


def test_a_long_queue_is_loaded_in_batches_to_its_end(mirror, app, monkeypatch, request):
    monkeypatch.setattr("sqlmpi.workflows.review.BATCH", 4)
    post = request.getfixturevalue("post")
    state, seen = post("next"), set()
    total = state["remaining"]
    while state["remaining"]:
        if not state["case"]:
            mirror.refresh()
            state = post("next")
        seen.add(repr(first(state)))
        state = post("verdict", verdict="unsure", **first(state))
    assert len(seen) == total >= 6


def test_ties_which_teach_nothing_come_after_other_doubts(town):
    with duckdb.connect(town.db) as connection:
        connection.execute(
            "UPDATE scored_both SET status = 'review', probability = 0.3, logit = -847 "
            "WHERE left_id IN ('c601', 'c603', 'c604', 'c610') AND status = 'link'"
        )
    town("verdicts", "--queue", town.folder / "queue.csv")
    order = [row["left_id"].removeprefix("'") for row in read_sheet(town.folder / "queue.csv")]
    # The first three agree on everything, and c610 is mistyped: it is not kept waiting for them.
    assert set(order[:2]) == {"c601", "c610"}
    assert set(order[-3:]) <= TIES.keys()


def test_serve_prints_its_address_and_stores_verdicts_when_stopped(town):
    command = [sys.executable, "-m", "sqlmpi", "serve", "--port=0", "--db", town.db]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*command, "--project", town.project], **pipes) as server:
        try:
            address = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", address)
            assert b"<title>sqlmpi" in urlopen(address).read()
            Outbox(town.db).put([Verdict("civil", "007", "tax", "42", "match", "clerk")])
        finally:
            server.send_signal(signal.SIGTERM)
        assert address[-32:] not in server.stderr.read()
    assert server.returncode == 0
    assert town.rows("SELECT right_id FROM sqlmpi_verdicts") == [("42",)]


def test_a_port_in_use_and_a_database_in_memory_are_refused(app, town):
    server = listen(app, 0)
    with server.socket, pytest.raises(Refusal, match="another --port"):
        assert server.socket.getsockname()[0] == "127.0.0.1"
        listen(app, server.port)
    with pytest.raises(Refusal, match="would be lost"):
        Mirror(town.setup, town.project, ":memory:")


@given(st.text("AB12", min_size=1, max_size=8), st.text("AB12", min_size=1, max_size=8))
def test_marks_keep_the_value_and_show_any_difference(value, other):
    pieces = marked(value, other)
    assert "".join(text for text, _ in pieces) == value
    assert any(differs for _, differs in pieces) == (value != other)
    accented = marked(value.replace("A", "á"), other)
    assert [differs for _, differs in accented] == [differs for _, differs in pieces]


def test_a_gate_leaves_the_published_figures_and_is_approved_from_the_page(town, post, overview):
    before = overview()["rows"][0]
    write_sources(town.folder, 2016, without=[f"x{n}" for n in range(300, 650)])
    with pytest.raises(Refusal, match="approve"):
        town("run", "--year", 2016)
    row = overview()["rows"][0]
    assert row == before | {"stopped": row["stopped"]}
    assert any("tax" in message for message in row["stopped"]["failed"])
    post("/both/start/approve", run=row["stopped"]["run"], reason="--half is all there is")
    assert overview()["rows"][0]["stopped"]["failed"] == []
    town("run", "--year", 2016)
    row = overview()["rows"][0]
    assert "stopped" not in row
    assert row["links"] < row["links_before"] == before["links"]
    assert any("Approved by clerk: --half is all there is" in each for each in row["warnings"])


def test_run_links_the_projects_year_and_writes_makes_file_again(town, post, overview):
    out = town.folder / "out/both.parquet"
    out.parent.mkdir()
    town("run", "--out", out)
    assert overview()["rows"][0]["due"] == []
    town.judge(("c601", "x601", "non_match"))
    write_sources(town.folder, 2016)
    town.edit("year = 2015", "year = 2016")
    assert overview()["rows"][0]["due"] == ["2016 has not been linked", "there are new verdicts"]
    post("/both/start/run")
    row = overview()["rows"][0]
    assert (row["years"], row["due"]) == ({"civil": 2016, "tax": 2016}, [])
    links = set(duckdb.sql(f"SELECT left_id, right_id FROM '{out}'").fetchall())
    assert links == town.links(2016).keys() == town.links(2015).keys() - {("c601", "x601")}
    assert post("/year", year=2015)["rows"][0]["links"] == len(links) + 1


def test_a_newer_model_and_a_failed_run_leave_lasting_marks(town, mirror, post, overview):
    score = town.folder / "models/both/score.sql"
    score.write_text(score.read_text() + "+ 1.5\n")
    assert overview()["rows"][0]["due"] == ["the model is newer than this result"]
    (town.folder / "tax_2015.csv").unlink()
    post("/both/start/run")
    failed = overview()["rows"][0]["failed"]
    assert "there is no file" in failed["message"]
    assert Jobs(mirror, {}, town.folder).failures == {"both": failed}


def test_stop_leaves_the_result_and_no_spill(town, app, post):
    before, files = town.links(), {*town.folder.iterdir(), Outbox(town.db).folder}
    deadline = time.monotonic() + 60

    def wait_for(condition):
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def spill():
        return [path for path in set(town.folder.iterdir()) - files if path.is_dir()]

    post("/both/start/run")
    wait_for(
        lambda: app.test_client().get("/api/overview", headers=AUTHORISED).json["job"]["lines"]
    )
    assert [path.stat().st_mode & 0o077 for path in spill()] == [0]
    assert post("/stop")["job"]["state"] == "stopped"
    wait_for(lambda: not spill())
    assert town.links() == before


def test_an_unforeseen_error_is_shown_and_logs_no_value(post, monkeypatch, capsys, caplog):
    assert "needs values" in post("/people/find", values={"first": "\ud800"})["error"]
    monkeypatch.setattr(
        "sqlmpi.workflows.entities.Index.find", lambda *given: int(given[2]["last"])
    )
    value = "Silva"
    assert "ValueError" in post("/people/find", values={"last": value})["error"]
    logged = capsys.readouterr().err + caplog.text
    assert "ValueError" in logged
    assert value not in logged


def test_an_erased_person_leaves_the_queues_and_review_goes_on(registered, mirror, post):
    ties = set(TIES)
    erased = {"entity": post("/people/show", person="civil:007")["entity"], "reason": "asked"}
    seen = post("/people/erase/preview", **erased)["seen"]
    assert "changed since" in post("/people/erase/apply", seen="other", **erased)["error"]
    post("/people/erase/apply", seen=seen, **erased)
    assert "case" not in post("next")
    mirror.refresh()
    cases = mirror.queue("both", "review").cases.values()
    assert {id_ for case in cases for _, id_ in case.records} & ties == ties - {"007"}
    assert not any(case.batch.cleaned for case in cases)


def test_a_run_from_the_page_leaves_searches_a_copy_until_it_ends(registered, post, overview):
    post("/both/start/run")
    assert list(registered.folder.glob("*.standby-*/*.duckdb"))
    assert post("/people/show", person="civil:c1")["records"]
    assert overview()["job"]["state"] == "finished"
    assert not list(registered.folder.glob("*.standby-*"))
