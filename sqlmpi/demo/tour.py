"""The demo's folder, and its links against the truth."""

import shutil
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow.parquet

from sqlmpi.db.render import TEMPLATES
from sqlmpi.demo import generate
from sqlmpi.errors import Refusal
from sqlmpi.plan import Plan
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.tables import table

PROJECT = TEMPLATES.parent / "sqlmpi.toml"


def prepare(folder: Path, people: int, seed: int) -> dict[str, int]:
    """Write the data and the project file. A folder that holds anything else is left alone."""
    mark, made = folder / ".sqlmpi-demo", f"--people {people} --seed {seed}"
    try:
        if mark.is_file() and (before := mark.read_text(encoding="utf-8")) != made:
            raise Refusal(
                f"{folder} holds the demo of {before}. Name another folder, or remove it."
            )
        if not mark.is_file() and folder.exists() and any(folder.iterdir()):
            raise Refusal(f"{folder} holds other files. Name a new or empty folder for the demo.")
        (folder / "out").mkdir(parents=True, exist_ok=True)
        mark.write_text(made, encoding="utf-8")
        if not (folder / PROJECT.name).exists():
            shutil.copyfile(PROJECT, folder / PROJECT.name)
        return generate(folder / "data", people, seed)
    except OSError as error:
        raise Refusal(f"Cannot write {folder}: {error.strerror}. Name another folder.") from None


@dataclass(frozen=True)
class Score:
    pair: str
    links: int
    by_model: int
    false: int
    missed: int


def scores(links: Mapping[str, Path], plan: Plan, data: Path) -> list[Score]:
    """`links` has the file of each pair."""
    truth = {
        source.name: _entities(data / f"truth_{source.year}" / f"{source.name}.parquet")
        for source in plan.linked
    }
    return [_score(plan.pairs[name], file, truth) for name, file in links.items()]


def _entities(file: Path) -> dict[str, int]:
    truth = pyarrow.parquet.ParquetFile(file).read(["id", "entity"]).to_pydict()
    return dict(zip(truth["id"], truth["entity"], strict=True))


def _score(pair: PairPlan, links: Path, truth: Mapping[str, Mapping[str, int]]) -> Score:
    left, right = (truth[side.source.name] for side in pair.sides)
    found = pyarrow.parquet.ParquetFile(links).read().to_pylist()
    copies = Counter(right.values())
    true = sum(copies[entity] for entity in left.values())
    if pair.dedupe:
        true = (true - len(left)) // 2
    correct = sum(left[link["left_id"]] == right[link["right_id"]] for link in found)
    by_model = sum(link["method"] == "model" for link in found)
    return Score(pair.name, len(found), by_model, len(found) - correct, true - correct)


def score_lines(scores: list[Score]) -> list[str]:
    rows = [["pair", "links", "by model", "false", "missed", "precision", "recall"]]
    for each in scores:
        counts = (each.links, each.by_model, each.false, each.missed)
        correct = each.links - each.false
        rates = (correct / max(each.links, 1), correct / max(correct + each.missed, 1))
        rows.append([each.pair, *(f"{n:,}" for n in counts), *(f"{r:.4f}" for r in rates)])
    return table(rows)
