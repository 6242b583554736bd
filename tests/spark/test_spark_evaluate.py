"""Evaluation and comparison on Spark, of tables that DuckDB published."""

import duckdb

from tests.review.test_evaluate import flawed_labels
from tests.review.town import PROJECT, Town, write_sources

READ = "scored_both civil_records tax_records register_records register_aside register_links"


def test_evaluation_and_comparison_are_the_same_on_both_engines(spark, storage, address, tmp_path):
    town, out = Town(tmp_path), tmp_path / "changes.csv"
    town.project.write_text(f'{PROJECT}\n[storage]\nschema = "{storage.schema_name}"\n')
    write_sources(tmp_path)
    town("run")
    town("register", pair=None)
    with duckdb.connect(town.db) as connection:
        for name in (*READ.split(), "sqlmpi_register_loads"):
            connection.table(name).write_parquet(path := str(tmp_path / f"{name}.parquet"))
            table = f"{storage.schema_name}.{name}"
            spark.execute(f"CREATE TABLE {table} USING parquet AS SELECT * FROM parquet.`{path}`")
    entities, pairs = flawed_labels(tmp_path)

    def session(db):
        said = [town("evaluate", "--labels", pairs, "--partial", db=db)]
        said.append(town("evaluate", "--labels", entities, pair="register", db=db))
        for name, earlier in (("both", pairs), ("register", entities)):
            said.append(town("compare", earlier, "--out", out, pair=name, db=db))
            said.append(out.read_text(encoding="utf-8"))
        return said

    assert session(address) == session(town.db)
