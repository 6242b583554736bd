import re
import signal
import subprocess
import sys
from urllib.request import urlopen

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlmpi.cli.options import make_setup
from sqlmpi.errors import Refusal
from sqlmpi.review import cases
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.published import published_pair, visit
from sqlmpi.review.verdict import Verdict
from sqlmpi.web.marks import marked
from sqlmpi.web.office import Office
from sqlmpi.web.server import listen
from sqlmpi.web.views import overview
from tests.conftest import ROOT
from tests.review.conftest import TOKEN
from tests.review.town import TIES, write_sources

AUTHORISED = {"Authorization": f"Bearer {TOKEN}"}
QUEUE = "/api/pairs/both/review"
HOLD = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"


@pytest.fixture
def post(app, office):
    office.refresh()

    def post(action, reviewer="clerk", **body):
        body["reviewer"] = reviewer
        return app.test_client().post(f"{QUEUE}/{action}", json=body, headers=AUTHORISED).json

    return post


def first(state):
    return {name: state["case"]["options"][0][name] for name in ("left_id", "right_id")}


def test_every_address_needs_the_token(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule.replace("<pair>", "both"))
        method = "POST" if "POST" in rule.methods else "GET"
        for query in ("", "?token=wrong", "?token=é"):
            assert app.test_client().open(path + query, method=method).status_code == 401, path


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
    ids = first(post("next"))
    assert "reviewer's name" in post("verdict", " ", verdict="match", **ids)["error"]
    assert "one of match" in post("verdict", verdict="undo", **ids)["error"]
    assert "as text" in post("verdict", verdict="match", left_id=1, right_id=[])["error"]
    assert (
        "not under review" in post("verdict", verdict="match", left_id="c1", right_id="x2")["error"]
    )
    assert "no verdict of yours" in post("undo")["error"]
    assert Outbox(town.db).waiting() == []


def test_two_reviewers_get_different_pairs_and_undo_their_own(town, office, post):
    mine, theirs = first(post("next")), first(post("next", "other"))
    assert mine != theirs
    assert first(post("next")) == mine
    post("verdict", verdict="unsure", **mine)
    post("verdict", "other", verdict="non_match", **theirs)
    assert first(post("undo")) == mine
    office.refresh()
    assert town("verdicts") == "both: 0 match, 1 non_match, 0 unsure\n"


def test_review_goes_on_while_a_run_holds_the_file(town, office, post, monkeypatch):
    monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 0)
    command = [sys.executable, "-c", HOLD, town.db]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        state, given = post("next"), set()
        while state["case"]:
            given.add(tuple(first(state).values()))
            state = post("verdict", verdict="match", **first(state))
            office.refresh()
        assert "A run is using the database" in office.problem
        holder.communicate(b"\n")
    # The dashboard is never heard from again, as after a kill.
    town("run")
    assert {ids for ids, method in town.links().items() if method == "verdict"} == given
    assert {left for left, _ in given} >= TIES.keys()


def test_a_long_queue_is_loaded_in_batches_to_its_end(office, app, monkeypatch, request):
    monkeypatch.setattr(cases, "BATCH", 4)
    post = request.getfixturevalue("post")
    state, seen = post("next"), set()
    total = state["remaining"]
    while state["remaining"]:
        if not state["case"]:
            office.refresh()
            state = post("next")
        seen.add(tuple(first(state).values()))
        state = post("verdict", verdict="unsure", **first(state))
    assert len(seen) == total >= 6


def test_ties_which_teach_nothing_come_after_other_doubts(town):
    with visit(make_setup(town.project, None, None, None), town.db, write=True) as job:
        job.engine.execute(
            "UPDATE scored_both SET status = 'review', probability = 0.3, logit = -847 "
            "WHERE left_id IN ('c601', 'c603', 'c604', 'c610')"
        )
        order = [each.ids[0] for each in cases.doubtful(job, published_pair(job, "both")).asked]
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


def test_a_port_in_use_and_a_database_in_memory_are_refused(app, office):
    server = listen(app, 0)
    with server.socket, pytest.raises(Refusal, match="another --port"):
        assert server.socket.getsockname()[0] == "127.0.0.1"
        listen(app, server.port)
    with pytest.raises(Refusal, match="would be lost"):
        Office(office.setup, ":memory:")


@given(st.text("AB1-", min_size=1, max_size=8), st.text("AB1-", min_size=1, max_size=8))
def test_marks_keep_the_value_and_show_any_difference(value, other):
    pieces = marked(value, other)
    assert "".join(text for text, _ in pieces) == value
    assert any(differs for _, differs in pieces) == (value != other)


def test_the_overview_keeps_the_published_figures_when_a_gate_stops_a_run(town, office):
    office.refresh()
    [before] = overview(office)["pairs"]
    write_sources(town.folder, 2016, without=[f"x{n}" for n in range(300, 650)])
    with pytest.raises(Refusal, match="approve"):
        town("run", "--year", 2016)
    office.refresh()
    assert not before["stopped"]
    assert overview(office)["pairs"] == [before | {"stopped": True}]
