from tests.oracle.conftest import ADDRESS
from tests.oracle.parity import load
from tests.review.test_evaluate import PAIR_KEYS, write
from tests.review.town import PROJECT, Town, write_sources


def test_evaluation_and_comparison_are_the_same_on_both_engines(oracle, tmp_path):
    town, out = Town(tmp_path), tmp_path / "changes.csv"
    town.project.write_text(PROJECT)
    write_sources(tmp_path)
    load(tmp_path)
    people = range(560, 640)
    rows = [(s, f"{x}{n}", n // 2) for n in people for s, x in (("civil", "c"), ("tax", "x"))]
    entities = write(tmp_path / "entities.csv", ["source", "id", "entity"], rows)
    rows = [("civil", f"c{n}", "tax", f"x{n + (n % 5 == 0)}") for n in people]
    pairs = write(tmp_path / "pairs.csv", PAIR_KEYS, rows)

    def session(db):
        town("run", db=db)
        town("register", pair=None, db=db)
        said = []
        for name, earlier in (("both", pairs), ("register", entities)):
            for labels in ([entities], [pairs, "--partial"]):
                said.append(town("evaluate", "--labels", *labels, pair=name, db=db))
            said.append(town("compare", earlier, "--out", out, pair=name, db=db))
            said.append(out.read_text(encoding="utf-8"))
        return [*said, town("compare", tmp_path / "models", db=db)]

    assert session(town.db) == session(ADDRESS)
