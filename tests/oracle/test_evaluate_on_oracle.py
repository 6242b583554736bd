from tests.oracle.conftest import ADDRESS
from tests.oracle.parity import load
from tests.review.test_evaluate import flawed_labels
from tests.review.town import PROJECT, Town, write_sources


def test_evaluation_and_comparison_are_the_same_on_both_engines(oracle, tmp_path):
    town, out = Town(tmp_path), tmp_path / "changes.csv"
    town.project.write_text(PROJECT)
    write_sources(tmp_path)
    load(tmp_path)
    entities, pairs = flawed_labels(tmp_path)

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
