"""What a script asks of the server, as far as its text tells. No substitute is needed."""

import re

import sqlglot
from sqlglot import exp

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Kind, Script
from sqlmpi.plan.catalogue import Catalogue
from sqlmpi.plan.pairs import MOST_COMPARED
from sqlmpi.project import parse_project
from sqlmpi.steps.masks import count_masks
from sqlmpi.workflows.render import stage_actions
from sqlmpi.workflows.setup import Setup
from tests.core.tiny import plain_model
from tests.oracle.harness.queries import MOST_SORTED
from tests.test_scripts import render


def sort_key(select):
    """How many keys and aggregates one group holds."""
    keys = select.args["group"].expressions if select.args.get("group") else []
    own = (each for each in select.find_all(exp.AggFunc) if each.parent_select is select)
    return len(keys) + len({each for each in own if not isinstance(each.parent, exp.Window)})


def test_no_sort_key_is_too_long_with_the_most_attributes(tmp_path):
    names = [f"q{n}" for n in range(MOST_COMPARED)]
    sources = {s: {"table": s, "id": "id", "columns": {q: q for q in names}} for s in "ab"}
    settings = {"attributes": dict.fromkeys(names, "name"), "sources": sources}
    project = parse_project(settings | {"pairs": {"ab": {"left": "a", "right": "b"}}})
    renderer = Renderer("oracle")
    plan = Setup(project, tmp_path).plan(None, renderer)
    pair, training = plan.pairs["ab"], Script(renderer)
    model = plain_model(pair).model_copy(update={"passes": [["q0", "q1"], ["q2"]]})
    count_masks(training, pair, Catalogue(pair), "links", False)
    kinds = {"link": 1, "other": 2, "stranger": 3}
    training.query("patterns", "train/patterns.sql", pair=pair, comparisons="c", kinds=kinds)
    stages = stage_actions(renderer, plan, {"ab": model}).values()
    keys = [
        sort_key(select)
        for actions in (training.take(), *stages)
        for action in actions
        if action.kind is not Kind.DELETE and "q99" in action.sql
        if len(re.findall(r"\b(SUM|COUNT|MIN|MAX)\(", action.sql)) > 20 or "GROUP BY" in action.sql
        for select in sqlglot.parse_one(action.sql, read="oracle").find_all(exp.Select)
    ]
    assert 2 * MOST_COMPARED < max(keys) <= MOST_SORTED


def test_a_linked_source_is_read_once_and_its_year_column_stands_bare():
    script = render("bdic_at")
    assert [script.count(f'"INE"."{name}_2015"') for name in ("BDIC", "AT")] == [1, 1]
    assert "CREATE TABLE tmp_bdic_input" in script
    assert Renderer("oracle").db.is_year('"YEAR"', 2015) == "\"YEAR\" = '2015'"


def test_utl_match_is_called_only_for_distinct_pairs_of_values():
    script = render("bdic_at")
    view = re.search(r"(?s)CREATE VIEW tmp_bdic_at_comparisons AS\s(.*?);\n", script)[1]
    selects = sqlglot.parse_one(view.replace("0.1d", "0.1"), read="oracle").find_all(exp.CTE)
    calling = [each.this for each in selects if "UTL_MATCH" in each.sql()]
    assert len(calling) == 3
    assert all(each.args["from_"].this.this.args.get("distinct") for each in calling)
