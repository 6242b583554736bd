"""Every table that a command makes through python-oracledb equals the one it makes on DuckDB."""

import json
import re

import pytest

from sqlmpi.db.render import Renderer
from tests.oracle import cases, parity
from tests.oracle.cases import PAIR

TYPE_OF = {"given": "name", "born": "date", "height": "number", "address": "text"}
TIMES = r'"(started|finished|seconds|stamp|model_digest)": .*'
PASSES = re.compile(r"passes = .*")


def same_run(case, pair=PAIR):
    """Trains and links on both engines. Gives all the tables, and the links."""

    def scenario(db, folder):
        case.run("run", pair, "--db", db, "--models", folder, "--out", folder / "links.csv")
        report = re.sub(TIMES, "", case.run("report", pair, "--db", db, "--json"))
        # To as many digits as the tables: the engines round a double's last bit differently.
        report = re.sub(r"\d+\.\d{12,}", lambda number: f"{float(number[0]):.11g}", report)
        model = (folder / pair / "model.json").read_text()
        return cases.read_csv(folder / "links.csv"), model, report

    tables, (links, _, _) = parity.compare(scenario, case.folder / "out")
    assert sum(method == "model" for *_, method in links) >= 5
    return tables, links


def set_passes(case, text):
    case.edit(PASSES.search(case.project.read_text(encoding="utf-8"))[0], text)


def terms(folder):
    """Each plug-in of a folder on one attribute that it fits, so that a new one is tested too."""
    for name in Renderer("duckdb").plugins(folder):
        macros = Renderer("duckdb").plugin(folder, name)
        kinds = getattr(macros, "types", ["text"])
        attribute = next((each for each, kind in TYPE_OF.items() if kind in kinds), None)
        if not attribute:  # it serves another type, which test_oracle_types.py has
            continue
        number = f":{macros.example}" if hasattr(macros, "example") else ""
        yield attribute, name + number, hasattr(macros, "items")


def with_odd_values(sources):
    odd = [
        ("Łukasz Żółć", "1e3", "ul. Świętokrzyska 1"),
        ("Γιώργος Παπαδάκης", "-0,50", "Ψαρών 3"),
        ("Щукин Юрий", "007.0", "a;\n/\n&b -- c"),
        ("王 伟", ".5", "北京 1 号"),
        ("Jose\u0301  O’Neil-Æther", " ", "𝒜 😀 \\ %_"),
        ("...", "x", "THE"),
    ]
    for side, rows in enumerate(sources.values()):
        for row, (name, height, address) in zip(rows[side::3], odd * 2, strict=False):
            row |= {"name": name, "height": height, "address": address}


def test_the_census_project(oracle, tmp_path):
    same_run(cases.census(oracle, tmp_path, 600), "bdic_at")


def test_every_type_key_and_measure(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path, change=with_odd_values)
    levels = [*terms("measures"), *terms("keys")]
    text = case.project.read_text(encoding="utf-8")
    for attribute, kind in TYPE_OF.items():
        compare = [term for on, term, many in levels if on == attribute and not many]
        old = re.search(rf"\n{attribute} = (\{{(.*)\}}|.*)", text)
        settings = old[2] or f'type = "{kind}"'
        case.edit(old[0], f"\n{attribute} = {{ {settings}, compare = {json.dumps(compare)} }}")
    passes = [["given", "born"], ["given.either", "area"]]
    passes += [[f"{on}.{term}", "area"] for on, term, many in terms("keys") if many]
    set_passes(case, f"passes = {json.dumps(passes)}")
    tables, _ = same_run(case)
    names = {row[3] for name in ("one_values", "two_values") for row in tables[name]}
    assert names >= {"ZOLC", "PAPADAKIS", "IURII", "伟", "AETHER", "STRAUSS", "ONEIL"}


def test_match_keys_filters_expressions_and_oversized_blocks(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path)
    case.edit('missing = ["?"]', 'missing = ["?"]\nfilter = "id % 17 <> 0 AND name <> \'\'"')
    case.edit('columns.sex = "sex"', "columns.sex = { sql = \"coalesce(lower(sex), 'f')\" }")
    case.edit('columns.height = "height"', 'columns.height = { sql = "(height * 4) / 4" }')
    case.edit(
        'columns.area = "area"', 'columns.area = { sql = "concat(left(area, 2), right(area, 2))" }'
    )
    set_passes(
        case,
        'passes = [["born"], ["given", "family"], ["area"]]\nmax_block_pairs = 9\n'
        'match_keys = [["given", "family", "born", "height"]]\nright_duplicates = true\n'
        "right_filter = \"regexp_like(id, '^0')\"",
    )
    tables, links = same_run(case)
    assert any(rows for name, rows in tables.items() if name.endswith("_oversized"))
    assert any(method == "key 1" for *_, method in links)


def test_the_thesis_method(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path)
    set_passes(case, 'passes = [["area.prefix:2"]]\nmethod = "thesis"')
    same_run(case)


@pytest.mark.parametrize("right", ["two", "one"], ids=["linking", "deduplicating"])
def test_training_without_labels_or_passes(oracle, tmp_path, right):
    def one_holds_both(sources):
        copies = [row | {"id": f"c{row['id']}", "height": None} for row in sources["one"][::2]]
        sources["one"] += copies

    case = cases.awkward(oracle, tmp_path, change=one_holds_both if right == "one" else None)
    case.edit('right = "two"', f'right = "{right}"')
    set_passes(case, "identifiers = false")
    same_run(case)
