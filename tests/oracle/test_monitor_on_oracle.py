import json
import re

import pytest

from sqlmpi.errors import Refusal
from tests.monitor.county import County, changed, registers
from tests.oracle.conftest import ADDRESS
from tests.oracle.parity import load


def leaves(tree, path=""):
    if not isinstance(tree, dict | list):
        yield path, tree
        return
    for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield from leaves(branch, f"{path}/{key}")


def test_gates_approval_validation_and_report_are_the_same_on_both_engines(oracle, tmp_path):
    civil, tax = registers(people=600)
    here = County(tmp_path)
    here.load(2015, civil, tax)
    here.load(2016, civil, changed(tax, "sex", "", every=3))
    theirs = here.write("theirs", [{"civil": "c1", "tax": "t1"}, {"civil": "c3", "tax": "t5"}])
    load(tmp_path)

    def session(county, against):
        county("run", "both", "--precision", 0.9995)
        with pytest.raises(Refusal, match="completeness_fall failed for tax, sex: 33"):
            county("run", "both", "--year", 2016)
        county("approve", "--reason", "it's & fine, João")
        county("validate", "both", "--against", against)
        text = county("report", "--json") + county("report", "both", "--json", "--run", 1)
        text = re.sub(r"\d{4}-\d\d-\d\dT[\d:]+Z|theirs(\.csv)?", "", text).replace("}\n{", "},{")
        return json.loads(f"[{text}]", parse_float=lambda number: round(float(number), 9))

    on_duckdb = session(here, theirs)
    on_oracle = session(County(tmp_path, ADDRESS), "theirs")
    assert not sorted(set(leaves(on_oracle)) ^ set(leaves(on_duckdb)), key=str)
    assert on_duckdb[1]["validations"][0]["contradicted"] == 1
