"""Two files of things are trained against their rivals, in SQL that no other run has."""

from tests.oracle import cases
from tests.oracle.test_oracle_parity import same_run, set_passes


def test_things_are_trained_alike_on_both_engines(oracle, tmp_path):
    def described(sources):
        for rows in sources.values():
            for row in rows:
                row["address"] = f"{row['name']} {row['address']}"

    case = cases.awkward(oracle, tmp_path, change=described)
    set_passes(case, 'identifiers = false\nattributes = ["address", "height"]')
    same_run(case)
