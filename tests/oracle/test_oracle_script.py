"""`sqlmpi render | sqlplus`."""

import re

import pytest

from sqlmpi.errors import Refusal
from sqlmpi.project import load_project
from sqlmpi.workflows.link import STAGES
from tests.oracle import cases
from tests.oracle.cases import PAIR
from tests.oracle.conftest import DSN


@pytest.fixture
def case(oracle, tmp_path):
    return cases.awkward(oracle, tmp_path)


def test_all_eight_pairs_of_5000_people_have_duckdbs_links(oracle, tmp_path):
    case = cases.census(oracle, tmp_path, 5000)
    expected = {pair: case.links_on_duckdb(pair) for pair in load_project(case.project).pairs}
    case.succeeds()
    assert len(expected) == 8 and sum(map(len, expected.values())) > 5000
    for pair, links in expected.items():
        assert case.links_on_oracle(pair) == links, pair


def test_a_script_runs_twice_purges_its_scratch_and_is_traced(case):
    case.edit(cases.UNTRACED, "")
    expected = case.links_on_duckdb()
    script = case.run("render")
    for _ in range(2):
        session = case.pipe(script)
        assert session.status == 0, session.output[-3500:]
        assert case.links_on_oracle() == expected
        assert not [name for name in case.made() if name.startswith("tmp")]
    shown = re.findall(r"^=+ \d+ (\w+)", session.output.lower(), re.MULTILINE)
    assert shown == ["session", *STAGES, "clean"]
    header = script[: script.index("WHENEVER")]
    assert [name for name in case.made() if name not in header] == []
    assert "one, two" in header and "CREATE TABLE" in header and "Redo: " in header
    # Grants belong to an object, so nothing that is published may ever be dropped.
    assert set(re.findall(r"^DROP \w+ (....)", script, re.MULTILINE)) == {"tmp_"}

    steps = re.findall(r":trace USING '(.+)'", script)
    query = "SELECT step, stage, table_rows FROM sqlmpi_statements WHERE finished >= started"
    traced = case.oracle.rows(query)
    assert sorted(step for step, _, _ in traced) == sorted(2 * steps)
    rows = {(step, stage): count for step, stage, count in traced}
    assert rows["tmp_one_records", "sqlmpi: Normalise"] == 109
    assert rows["+one_records", "sqlmpi: Publish"] == 109


def test_stages_run_apart_and_only_in_order(case):
    expected = case.links_on_duckdb()
    assert "needs the stages before it" in case.sqlplus("--stage", "match").output
    case.succeeds("--stage", "normalise")
    assert "between its stages" in case.sqlplus().output
    assert "needs the stages before it" in case.sqlplus("--stage", "match").output
    for stage in ("identify", "match", "resolve", *STAGES[2:]):
        case.succeeds("--stage", stage)
    assert case.links_on_oracle() == expected
    assert not [name for name in case.made() if name.startswith("tmp")]


def test_a_script_that_is_cut_short_leaves_the_last_result(case):
    expected = case.links_on_duckdb()
    case.succeeds()
    script = case.run("render")
    whole = case.made()
    failing = cases.before(script, f"INSERT INTO scored_{PAIR}", "SELECT 1 / 0 FROM dual")
    assert case.pipe(failing).status == 1
    assert {"tmp_one_records", "tmp_one_ids"} <= case.made()
    advice = re.search(r"`sqlmpi\s+render\s(.*?)`", script.replace("\n--", ""))[1]
    case.succeeds(*advice.split())
    assert case.made() == whole and case.links_on_oracle() == expected
    case.succeeds("--stage", "cleanup")
    assert case.made() and all(name.startswith("sqlmpi_") for name in case.made())
    case.succeeds("--stage", "cleanup", "--durable")
    assert case.oracle.tables() == case.sources
    case.succeeds("--stage", "cleanup")
    assert case.oracle.tables() == case.sources


@pytest.mark.parametrize("name", ["tmp_one_ids", "tmp_one_records", f"link_{PAIR}"])
def test_a_table_of_someone_else_is_never_dropped(case, name):
    case.links_on_duckdb()
    case.oracle.rows(f"CREATE TABLE {name} AS SELECT 7 AS precious FROM dual")
    session = case.sqlplus()
    assert session.status == 1 and f"A table {name} exists" in session.output
    case.succeeds("--stage", "cleanup", "--durable")
    assert case.made() == {name} and case.oracle.rows(f"SELECT precious FROM {name}") == [(7,)]


@pytest.mark.skipif(bool(DSN), reason="needs a second schema and a tablespace")
def test_storage_settings(case):
    expected = case.links_on_duckdb()
    case.oracle.server.store.run("CREATE SCHEMA mpi")
    settings = 'schema = "mpi"\nprefix = "x_"\ntablespace = "big"\nparallel = 8\nnologging = true'
    case.edit("trace = false", settings)
    for source in ("one", "two"):
        case.edit(f'table = "{source}"', f'table = "linker.{source}"')
    case.succeeds()
    assert case.links_on_oracle(prefix="mpi.x_") == expected and not case.made()
    script = case.run("render")
    scratch = set(re.findall(r"^CREATE TABLE x_tmp_\w+ (.*?) AS\b", script, re.MULTILINE))
    assert scratch == {"TABLESPACE big PCTFREE 0 NOLOGGING PARALLEL 8"}
    made = re.findall(r"'CREATE (?:TABLE|INDEX) [^;]*", script)
    assert len(made) == 3 and all(text.endswith(" TABLESPACE big'") for text in made)


def test_a_single_byte_database_damages_no_name(oracle, tmp_path):
    def romanian(sources):
        for rows in sources.values():
            rows[0]["name"] = "Ștefan Mureșan"

    if oracle.server:
        oracle.server.store.run("SET @character_set = 'WE8ISO8859P1'")
    case = cases.awkward(oracle, tmp_path, 80, romanian)
    assert ("Ștefan Mureșan",) in oracle.rows("SELECT name FROM one")
    expected = case.links_on_duckdb()
    case.succeeds()
    assert case.links_on_oracle() == expected
    assert oracle.rows("SELECT given FROM one_norm WHERE family = 'MURESAN'") == [("STEFAN",)]


def test_awkward_names_and_long_settings_survive_sqlplus(oracle, tmp_path):
    names = {"name": "Nome próprio & cª", "sex": "level", "area": "it's; area -"}

    def rename(sources):
        sources["one"] = [{names.get(k, k): v for k, v in row.items()} for row in sources["one"]]

    case = cases.awkward(oracle, tmp_path, change=rename)
    for old, new in (
        ('from = "name"', "name"),
        ('from = "name"', "name"),
        ('= "sex"', "sex"),
        ('= "area"', "area"),
    ):
        case.edit(old, old.replace(new, names[new]))
    case.edit('missing = ["?"]', f'missing = ["?", "não\\n/\\n&x", "{"a b-" * 900}"]')
    case.edit('id = "id"', f'id = "id"\nfilter = "coalesce({"badge, " * 120}id) <> \'B-7\'"')
    expected = case.links_on_duckdb()
    case.succeeds()
    assert case.links_on_oracle() == expected


def test_one_script_of_counts_trains_the_model_that_a_connection_would(case):
    case.run("train", PAIR, "--db", ":memory:", "--models", case.folder / "connected")
    output = case.succeeds(PAIR, "--stage", "counts")
    assert not re.search("smith|anna|harbour", output, re.IGNORECASE)
    assert all(name.startswith("sqlmpi_") for name in case.made())
    spool = case.folder / f"{PAIR}_counts.txt"
    case.run("train", PAIR, "--counts", spool)
    for name in ("model.json", "score.sql"):
        files = [case.folder / models / PAIR / name for models in ("connected", "models")]
        assert files[0].read_text() == files[1].read_text()

    whole = spool.read_text()
    for text, complaint in {
        whole[: len(whole) // 2]: "not the whole output",
        "SP2-0158: unknown SET option\n" + whole: "SP2-0158",
        whole.replace(",0,", ",", 1): "was changed",
    }.items():
        spool.write_text(text)
        with pytest.raises(Refusal, match=complaint):
            case.run("train", PAIR, "--counts", spool)
    spool.write_text(whole, newline="\r\n")
    case.run("train", PAIR, "--counts", spool)
    case.edit('family = "name"', 'family = { type = "name", compare = ["soundex"] }')
    with pytest.raises(Refusal, match="the project has changed"):
        case.run("train", PAIR, "--counts", spool)


def test_one_script_of_counts_also_learns_the_passes(case):
    case.edit("passes = ", "# passes = ")
    case.succeeds(PAIR, "--stage", "counts")
    case.run("train", PAIR, "--counts", case.folder / f"{PAIR}_counts.txt")
    by_model = [(a, b) for a, b, _, method in case.links_on_duckdb() if method == "model"]
    assert len(by_model) > 30 and sum(a != b for a, b in by_model) <= 1


def test_counts_train_without_labels_in_several_rounds(case):
    case.edit("passes = ", "identifiers = false\npasses = ")
    case.run("train", PAIR, "--db", ":memory:", "--models", case.folder / "connected")
    spool = case.folder / f"{PAIR}_counts.txt"
    case.succeeds(PAIR, "--stage", "counts")
    with pytest.raises(Refusal, match="--stage counts --counts"):
        case.run("train", PAIR, "--counts", spool)
    with pytest.raises(Refusal, match="has all the counts"):
        for _ in range(8):
            case.succeeds(PAIR, "--stage", "counts", "--counts", spool)
    case.run("train", PAIR, "--counts", spool)
    scores = [case.folder / models / PAIR / "score.sql" for models in ("connected", "models")]
    assert scores[0].read_text() == scores[1].read_text()


@pytest.fixture(scope="module")
def selftest(harness):
    return cases.sqlmpi("render", "--stage", "selftest", "--project", cases.ROOT / "sqlmpi.toml")


def test_the_selftest_passes_and_leaves_nothing(case, selftest):
    session = case.pipe(selftest)
    output = session.output
    assert session.status == 0, output[-3500:]
    report = output[output.index("Report of the self-test") :]
    for words in ("links are those", "entities are those", "a spool file", "AL32UTF8", "seconds: "):
        assert words in report
    for command in ("find", "show", "add", "move", "erase"):
        assert f"pass  entity {command} answers" in report
    assert re.search(r"checks: (\d\d+) of \1 pass", report)
    assert not re.search("smith|anna|harbour", output, re.IGNORECASE)
    assert "FAIL" not in output and not case.made()
    if server := case.oracle.server:  # an edit's few rows may be of any width
        assert [name for name in server.extended if "tmp_edit" not in name] == []


def test_the_selftest_fails_on_a_server_that_differs(case, selftest):
    script = selftest.replace("''MD5''", "''SHA1''").replace("LN(EXP(400.0d))", "1 / 0")
    script = script.replace(' NULL ""', "")
    session = case.pipe(script.replace("UTL_MATCH.EDIT_DISTANCE", "9 + UTL_MATCH.EDIT_DISTANCE"))
    failed = re.findall(r"^FAIL  (.*)", session.output, re.MULTILINE)
    assert session.status == 1 and not case.made()
    expected = ("is MD5", "Oracle raised an error", "EDIT_DISTANCE", "probabilities", "spool")
    for words in (*expected, "entity find"):
        assert any(words in line for line in failed), failed
