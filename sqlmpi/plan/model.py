"""A trained model: model.json, and score.sql, the same model as the SQL that is run."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    FiniteFloat,
    PrivateAttr,
    ValidationError,
    model_serializer,
)

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project.base import Name

FORMAT = 3


class Damaged(Refusal):
    """A model.json that cannot be read."""


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class LevelWeight(_Stored):
    """It adds `weight` + `slope` * rarity, held between `least` and `most` if they are set."""

    name: str
    weight: FiniteFloat
    slope: FiniteFloat = 0
    least: FiniteFloat | None = None
    most: FiniteFloat | None = None

    def at(self, rarity: float) -> float:
        weight = self.weight + self.slope * rarity
        weight = weight if self.least is None else max(weight, self.least)
        return weight if self.most is None else min(weight, self.most)


class AttributeWeights(_Stored):
    type: Name
    levels: list[LevelWeight]
    rarity: Literal["rarer", "commoner"] = "rarer"

    @model_serializer(mode="wrap")
    def _without_default(self, dump: Callable[[Self], dict[str, Any]]) -> dict[str, Any]:
        """So a model that was stored without `rarity` keeps its text, and its checksum."""
        return {key: each for key, each in dump(self).items() if each != "rarer" or key != "rarity"}

    @property
    def counts(self) -> bool:
        return any(level.at(0) or level.slope for level in self.levels)


class Interaction(_Stored):
    """Added when each of these attributes agrees at its given level or a better one."""

    levels: dict[Name, int]
    weight: FiniteFloat


class Model(_Stored):
    """The score is ln(m/u). `prior`, if set, is the log odds of any one pair being a link."""

    format: int = FORMAT
    pair: Name
    method: Literal["default", "thesis"] = "default"
    borrowed_from: Name | None = None
    passes: list[list[str]]
    prior: FiniteFloat | None = None
    intercept: FiniteFloat
    attributes: dict[Name, AttributeWeights]
    interactions: list[Interaction] = []
    blocking: dict[str, Any] = {}  # what the learner of the passes reports
    training: dict[str, Any] = {}  # what the fit reports
    _edited_score: str | None = PrivateAttr(default=None)

    def score_sql(self, renderer: Renderer) -> str:
        return renderer.text("train/score.sql", model=self) + "\n"

    @property
    def bounded(self) -> bool:
        levels = (level for each in self.attributes.values() for level in each.levels)
        return any(each.least is not None or each.most is not None for each in levels)

    @property
    def edited(self) -> bool:
        return self._edited_score is not None

    def expression(self, pair: PairPlan) -> str:
        """score.sql for the pair's engine: without comments, and in floating point."""
        score = self._edited_score or self.score_sql(pair.renderer)
        score = re.sub(r"/\*.*?\*/|--[^\n]*", "", score, flags=re.DOTALL).strip().rstrip(";")
        fraction = r"(?<![\w.])(\d+\.\d*|\.\d+)([eE][-+]?\d+)?"
        return re.sub(fraction, lambda number: pair.renderer.db.real(float(number[0])), score)

    def lent_to(self, pair: PairPlan) -> Model:
        """This model for another pair, for which the attributes that it lacks say nothing."""
        shared = self.attributes.keys() & pair.compared.keys()
        usable = [one for one in self.passes if {p.partition(".")[0] for p in one} <= shared]
        changes = {
            "format": FORMAT,
            "pair": pair.name,
            "borrowed_from": self.pair,
            "passes": [list(one) for one in pair.spec.passes] or usable,
            "attributes": {name: each for name, each in self.attributes.items() if name in shared},
            "interactions": [term for term in self.interactions if term.levels.keys() <= shared],
        }
        return self.model_copy(update=changes)

    def check_fits(self, pair: PairPlan) -> None:
        cure = f"Train again with `sqlmpi train {pair.name}`."
        if self.method != pair.spec.method or (pair.dedupe and self.prior is None):
            raise Refusal(f"The model of {pair.name} was trained for another method. {cure}")
        for name, attribute in self.attributes.items():
            compared = pair.compared[name].levels if name in pair.compared else ()
            alike = [level.name for level in compared] == [level.name for level in attribute.levels]
            if not alike or attribute.rarity != pair.compared[name].spec.rarity:
                raise Refusal(f"{pair.name} now compares {name} otherwise than its model. {cure}")
        if not self.borrowed_from and (new := pair.compared.keys() - self.attributes.keys()):
            raise Refusal(f"The model of {pair.name} does not know {min(new)}. {cure}")
        if not pair.passes(pair.spec.passes or self.passes) or not all(self.passes):
            raise Refusal(f"The model of {pair.name} has an empty pass, or none. {cure}")


def has_model(folder: Path, pair: str) -> bool:
    return (folder / pair / "model.json").is_file()


def save_model(
    model: Model, folder: Path, renderer: Renderer, same_score: bool = False
) -> Path | None:
    """Files that differ from the new ones are first copied to earlier/N, which is returned.

    model.json is taken away first and put back last, so a half-written model is no model.
    With `same_score`, the stored score.sql stays as it is, edits included.
    """
    home, earlier = folder / model.pair, None
    stored = json.dumps(model.model_dump(exclude_none=True), indent=2)
    # A level or a pass reads best on one line.
    stored = re.sub(r"[\[{]\n[^\[\]{}]{,300}[\]}]", lambda flat: " ".join(flat[0].split()), stored)
    texts = {"model.json": stored + "\n", "score.sql": model.score_sql(renderer)}
    try:
        if same_score:
            texts["score.sql"] = (home / "score.sql").read_text(encoding="utf-8")
        home.mkdir(parents=True, exist_ok=True)
        old = [home / name for name in texts if (home / name).is_file()]
        if any(path.read_text("utf-8", "replace") != texts[path.name] for path in old):
            taken = (int(path.name) for path in home.glob("earlier/*") if path.name.isdecimal())
            earlier = home / "earlier" / str(max(taken, default=0) + 1)
            earlier.mkdir(parents=True)
            for path in old:
                shutil.copy2(path, earlier)
        (home / "model.json.new").write_text(texts["model.json"], encoding="utf-8")
        (home / "model.json").unlink(missing_ok=True)
        (home / "score.sql").write_text(texts["score.sql"], encoding="utf-8")
        (home / "model.json.new").replace(home / "model.json")
    except OSError as error:
        raise Refusal(f"Cannot write {home}: {error.strerror}. Choose other --models.") from None
    return earlier


def read_model(folder: Path, pair: str) -> Model:
    """model.json alone."""
    path = folder / pair / "model.json"
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"))
        if isinstance(content, dict) and content.get("format") not in range(1, FORMAT + 1):
            raise Refusal(f"{path} has a format that this sqlmpi does not know. Upgrade sqlmpi.")
        return Model.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        problem = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
    except (OSError, ValueError) as error:
        problem = str(error)
    raise Damaged(f"{path} is damaged ({problem}). Mend it, or train again.")


def load_model(folder: Path, pair: PairPlan) -> Model:
    """Where score.sql has been edited, it is what counts; or else the lender's, if that has."""
    model = read_model(folder, pair.name)
    model.check_fits(pair)
    model._edited_score = _edits(folder / pair.name, model, pair)
    lender = model.borrowed_from
    if lender and not model.edited and has_model(folder, lender):
        model._edited_score = _edits(folder / lender, read_model(folder, lender), pair)
    return model


def _edits(home: Path, model: Model, pair: PairPlan) -> str | None:
    """The model's score.sql if it was edited. To it, what `pair` lacks is missing."""
    path = home / "score.sql"
    try:
        score = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise Refusal(f"Cannot read {path} ({error}). Restore it, or train again.") from None
    if score == model.score_sql(pair.renderer):
        return None
    from sqlmpi.db.expressions import check_score

    for name in model.attributes.keys() - pair.compared.keys():
        score = re.sub(rf"\b{name}_(level|rarity)\b", "0", score, flags=re.IGNORECASE)
    columns = [f"{name}_{part}" for name in pair.compared for part in ("level", "rarity")]
    check_score(score, columns, str(path))
    return score
