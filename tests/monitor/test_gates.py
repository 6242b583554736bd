import contextlib
import json
import random
import re
import shlex

import duckdb
import pytest

from sqlmpi.errors import Refusal
from sqlmpi.project.gates import GATES, Limits
from tests.monitor.county import County, changed, registers

CIVIL, TAX = registers()


def shuffled(rows, *columns, only=lambda row: True):
    chosen = [row for row in rows if only(row)]
    others = random.Random(0).sample(chosen, len(chosen))
    mixed = [
        row | {c: other[c] for c in columns} for row, other in zip(chosen, others, strict=True)
    ]
    return mixed + [row for row in rows if not only(row)]


def failures(county):
    return {(g["gate"], g["item"]) for g in county.report()["gates"] if g["outcome"] == "failed"}


TROUBLE = {
    ("records_fall", ""): TAX[::2],
    ("completeness_fall", "birth"): changed(TAX, "birth", "", every=5),
    ("completeness_fall", "card"): changed(TAX, "card", "", every=1),
    ("commonest_rise", "area"): changed(TAX, "area", "119", every=4),
    ("invalid_values", "birth"): changed(TAX, "birth", "1980-13-13", every=3),
    ("identifier_conflicts", ""): shuffled(TAX, "card", only=lambda row: row["card"]),
    ("blocking_loss", ""): shuffled(TAX, "last", "area"),
    ("link_rate_fall", ""): shuffled(TAX, "first", "birth", only=lambda row: not row["card"]),
}


@pytest.mark.parametrize("finding", TROUBLE, ids=" ".join)
def test_trouble_stops_the_run_before_anything_is_published(county, finding):
    county.load(2015, CIVIL, TROUBLE[finding])
    before = county.links(), county.rows("FROM tax_norm ORDER BY record_id")
    out = county.folder / "links.csv"
    with pytest.raises(Refusal, match=r"^Gate \w+ failed for .*Nothing was published"):
        county("run", "both", "--out", out)
    assert finding in failures(county)
    assert (county.links(), county.rows("FROM tax_norm ORDER BY record_id")) == before
    assert not out.exists()
    assert county.report()["status"] == "stopped"


def test_a_model_that_misses_known_links_or_expects_errors_is_stopped(county):
    path = county.folder / "models/both/model.json"
    model = json.loads(path.read_text())
    model["training"]["link"]["recall"] = 0.9
    path.write_text(json.dumps(model))
    with pytest.raises(Refusal, match=r"recall_error failed for both: 10(\.0)?% of the known"):
        county("run", "both")
    county.add("threshold = 0.99999\n[gates]\nrecall_error = 1\nmissed_links = 0.01")
    with pytest.raises(Refusal, match="missed_links failed"):
        county("run", "both")


def test_a_pair_that_cannot_tell_people_apart_is_stopped(tmp_path):
    county = County(tmp_path)
    county.load(2015, CIVIL, TAX)
    text = county.project.read_text().partition("passes =")[0]
    county.project.write_text(
        text + 'attributes = ["first", "last", "sex"]\npasses = [["first", "last"]]\n'
        "threshold = 0.2\n[gates]\nfalse_links = 0.001"
    )
    with pytest.raises(Refusal, match=r"^Gate"):
        county("run", "both")
    assert ("false_links", "") in failures(county)


def test_an_approval_is_recorded_and_holds_for_that_data_only(county):
    with pytest.raises(Refusal, match="nothing to approve"):
        county("approve", "--reason", "early")
    county.load(2016, CIVIL, changed(TAX, "sex", "", every=3))
    for _ in range(2):  # a stopped run is no baseline
        with pytest.raises(Refusal, match=r"completeness_fall failed for tax, sex: 33\.\d%"):
            county("run", "both", "--year", 2016)
    assert not county.links(2016)
    reason = "O'Neil confirms: sex & creed are optional now, não é?"
    assert "Run it again" in county("approve", "both", "--by", "ana", "--reason", reason)

    county.load(2016, CIVIL, changed(TAX, "sex", "", every=4))
    with pytest.raises(Refusal, match="completeness_fall"):
        county("run", "both", "--year", 2016)
    county.load(2016, CIVIL, changed(TAX, "sex", "", every=3))
    assert "completeness_fall approved for sex" in county("run", "both", "--year", 2016)
    report = county.report()
    [approval] = [each["approval"] for each in report["gates"] if each["outcome"] == "approved"]
    assert (approval["by"], approval["reason"], report["status"]) == ("ana", reason, "published")
    assert county.links(2016)


def test_run_approves_only_the_gates_that_it_names(county):
    county.load(2016, CIVIL, TAX[::2])
    page = county.folder / "report.html"
    asked = ["run", "both", "--year", 2016, "--reason", "half the offices", "--report", page]
    with pytest.raises(Refusal, match="records_fall failed"):
        county(*asked, "--approve", "false_links")
    assert "This run published nothing" in page.read_text()
    county(*asked, "--approve", "records_fall")
    assert county.rows("SELECT gate, reason FROM sqlmpi_approvals") == [
        ("records_fall", "half the offices")
    ]
    with pytest.raises(Refusal, match="needs --reason"):
        county("run", "both", "--approve", "records_fall")


@pytest.mark.parametrize(
    ("setting", "outcome"),
    [("[gates]\nstop = false", "warned"), ("[gates.for.tax]\nrecords_fall = 0.6", "passed")],
)
def test_the_project_file_relaxes_a_gate(county, setting, outcome):
    county.load(2016, CIVIL, TAX[::2])
    county.add(setting)
    assert ("records_fall warned" in county("run", "both", "--year", 2016)) == (outcome == "warned")
    gates = county.report()["gates"]
    falls = {each["subject"]: each for each in gates if each["gate"] == "records_fall"}
    assert (falls["tax"]["outcome"], falls["civil"]["limit"]) == (outcome, 0.2)


def test_rendered_scripts_measure_stop_and_approve_without_python(county):
    county.load(2016, CIVIL, TAX[::2])

    def execute(script):
        with duckdb.connect(county.db) as connection:
            for statement in connection.extract_statements(script):
                connection.execute(statement).fetchall()

    def stage(name):
        execute(county("render", "both", "--dialect", "duckdb", "--year", 2016, "--stage", name))

    for name in ("normalise", "identify", "match", "resolve"):
        stage(name)
    with pytest.raises(duckdb.Error, match="records_fall failed"):
        stage("monitor")
    with pytest.raises(duckdb.Error, match="needs the stages before it"):
        stage("publish")
    stopped = county.report()
    execute(county("approve", "--reason", "fine", "--script", "duckdb"))
    stage("monitor")
    assert county.report()["status"] == "unpublished"
    stage("publish")
    published = county.report()
    assert (published["status"], published["links"]) == ("published", len(county.links(2016)))
    assert published["blocking"] == stopped["blocking"]


def test_a_client_that_goes_on_after_errors_publishes_nothing(county):
    county.load(2016, CIVIL, TAX[::2])
    script = county("render", "both", "--dialect", "duckdb", "--year", 2016)
    with duckdb.connect(county.db) as connection:
        for statement in connection.extract_statements(script):
            with contextlib.suppress(duckdb.Error):
                connection.execute(statement).fetchall()
    assert (county.report()["status"], county.links(2016)) == ("stopped", set())


def test_a_database_of_a_newer_format_is_refused(county):
    with duckdb.connect(county.db) as connection:
        connection.execute("UPDATE sqlmpi_runs SET format = 2")
    for command in (["report"], ["run", "both"]):
        with pytest.raises(Refusal, match="newer sqlmpi"):
            county(*command)


def test_every_gate_has_a_setting_and_a_row_in_the_manual(project_file):
    assert list(Limits.model_fields) == list(GATES)
    manual = (project_file.parent / "docs/monitoring.md").read_text()
    assert not [n for n, gate in GATES.items() if f"| `{n}` | {gate.allowed} |" not in manual]


def printed_command(text):
    return shlex.split(re.search(r"sqlmpi (approve [^`<\n]*--reason) TEXT", text)[1])


def test_an_approval_covers_only_the_finding_that_it_names(county):
    source = county.project.read_text().partition("[sources.tax]")[2].partition("[pairs")[0]
    county.add("[sources.school]" + source.replace("tax_", "school_"))
    county.add('[pairs.pupils]\nleft = "civil"\nright = "school"\npasses = [["birth"]]')
    county.write("school_2015", TAX)
    county("run", "pupils")
    county.load(2015, CIVIL, changed(TAX, "sex", "", every=3))
    county.write("school_2015", TAX[::5])
    with pytest.raises(Refusal, match="completeness_fall") as stopped:
        county("run", "both")
    with pytest.raises(Refusal, match="records_fall"):
        county("run", "pupils")

    with pytest.raises(Refusal, match=r"Say what you approve.*sqlmpi approve tax --run 3"):
        county("approve", "--reason", "which one?")
    with pytest.raises(Refusal, match="nothing to approve"):
        county("approve", "civil", "--run", 3, "--reason", "another source")
    page = county.folder / "report.html"
    shown = [str(stopped.value), county("report", "both", "--out", page), page.read_text()]
    [command] = {tuple(printed_command(text)) for text in shown}
    county(*command, "sex is optional now")
    assert county.rows("SELECT run, subject, gate FROM sqlmpi_approvals") == [
        (3, "tax", "completeness_fall")
    ]
    county("run", "both")
    with pytest.raises(Refusal, match="records_fall"):
        county("run", "pupils")


def test_one_source_s_approval_leaves_the_other_s_gate_standing(county):
    county.load(2016, CIVIL[::2], TAX[::3])
    county.add("[gates]\nlink_rate_fall = 1")
    with pytest.raises(Refusal, match="records_fall failed for tax") as stopped:
        county("run", "both", "--year", 2016)
    assert "1 still wait" in county(*printed_command(str(stopped.value)), "expected")
    asked = ["run", "both", "--year", 2016, "--reason", "expected", "--approve"]
    with pytest.raises(Refusal, match=r"failed for civil.*--approve civil:records_fall"):
        county(*asked, "tax:records_fall")
    assert "records_fall approved" in county(*asked, "civil:records_fall")
