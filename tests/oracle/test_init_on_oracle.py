"""`sqlmpi init` on a server's tables."""

import tomllib

from tests.files.test_link import COLUMNS, LEFT, RIGHT, write
from tests.oracle.cases import sqlmpi
from tests.oracle.conftest import ADDRESS


def test_a_project_is_inferred_from_samples_of_tables(oracle, tmp_path, monkeypatch):
    monkeypatch.setattr("sqlmpi.workflows.init.SAMPLED_ROWS", 200)
    sqlmpi("load", write(tmp_path / "a.csv", LEFT), "--db", ADDRESS)
    sqlmpi(
        "load", write(tmp_path / "b.csv", RIGHT, [*COLUMNS[:-1], "Código postal"]), "--db", ADDRESS
    )
    oracle.rows(
        'CREATE TABLE typed AS SELECT id, first_name, surname AS "surname", postcode,'
        " TO_DATE(born, 'FXYYYY-MM-DD') AS born FROM a"
    )
    sqlmpi("init", "typed", "b", "--db", ADDRESS, "--folder", tmp_path)
    project = tomllib.loads((tmp_path / "sqlmpi.toml").read_text("utf-8"))
    assert list(project["attributes"]) == ["first_name", "surname", "born", "postcode"]
    assert [(each["table"], each["id"].lower()) for each in project["sources"].values()] == [
        ("typed", "id"),
        ("b", "id"),
    ]
    assert oracle.tables() == {"a", "b", "typed"}
    sqlmpi("check", "--project", tmp_path / "sqlmpi.toml", "--db", ADDRESS)
