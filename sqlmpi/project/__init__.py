"""The project file, sqlmpi.toml, as validated objects."""

import re
import tomllib
import typing
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field, PositiveInt, ValidationError, model_validator

from sqlmpi.db.storage import Storage
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.project.attributes import Attribute
from sqlmpi.project.base import Name, Section
from sqlmpi.project.gates import Gates, Monitor
from sqlmpi.project.pairs import Pair
from sqlmpi.project.register import Register
from sqlmpi.project.sources import Source

FORMAT = 1


class Project(Section):
    format: PositiveInt = FORMAT
    year: PositiveInt | None = None
    data: str = "."
    models: str = "models"
    storage: Storage = Storage()
    attributes: dict[Name, Attribute]
    sources: dict[Name, Source]
    pairs: dict[Name, Pair]
    gates: Gates = Field(default_factory=Gates)
    monitor: Monitor = Field(default_factory=Monitor)
    # `register` would shadow a method of the metaclass.
    population: Register = Field(default=Register(), alias="register")

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for name in (*self.sources, *self.pairs):
            if re.match(r"(tmp0?|sqlmpi)(_|$)", name):
                raise ValueError(f"{name} starts like sqlmpi's own tables; rename it")
        _known("gates.for", self.gates.own, {"register": None} | self.sources | self.pairs)
        grouped = [each.partition(".")[0] for each in self.monitor.rates_by or ()]
        _known("monitor.rates_by", grouped, self.attributes)
        for name, attribute in self.attributes.items():
            _known(f"attributes.{name}.swaps_with", [attribute.swaps_with], self.attributes)
        for name, source in self.sources.items():
            _known(f"sources.{name}.columns", source.columns, self.attributes)
        for name, pair in self.pairs.items():
            _known(f"pairs.{name}", [pair.left, pair.right, *(pair.through or ())], self.sources)
            _known(f"pairs.{name}.attributes", pair.attributes or (), self.attributes)
            _known(f"pairs.{name}.borrow", [pair.borrow], self.pairs)
            if name in self.sources:
                raise ValueError(f"pairs.{name} has the name of a source; rename one of them")
            if pair.borrow and self.pairs[pair.borrow].borrow:
                raise ValueError(f"pairs.{name}.borrow names a pair that itself borrows")
        return self


def load_project(path: Path) -> Project:
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        raise Refusal(
            f"There is no project file {path}. Name one with --project, or write one with "
            "`sqlmpi init`."
        ) from None
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise Refusal(f"{path} is not a readable UTF-8 TOML file: {error}.") from None
    return parse_project(content, str(path))


def parse_project(content: Mapping[str, Any], origin: str = "The project") -> Project:
    """Validate what a project file holds. `origin` starts any message."""
    version = content.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise Refusal(f"{origin} has format {version}, from a newer sqlmpi. Upgrade sqlmpi.")
    try:
        return Project.model_validate(content)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the cause.
        fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise Refusal(f"{origin}: {_explained(fault)}") from None


def _known(where: str, names: Iterable[str | None], declared: Mapping[str, object]) -> None:
    for name in names:
        if name is not None and name not in declared:
            raise ValueError(f"{where}: {name} is not declared. {suggestion(name, declared)}")


def _explained(fault: Mapping[str, Any]) -> str:
    path = [str(step) for step in fault["loc"] if step != "[key]"]
    where = ".".join(path)
    if fault["type"] == "extra_forbidden":
        return f"{where} is not a known key. {suggestion(path[-1], _keys_at(path[:-1]))}"
    if fault["type"] == "missing":
        return f"{where} is required. Add it."
    if "[key]" in fault["loc"]:
        return f"{where}: a name is up to 40 lower-case letters, digits and _. Rename it."
    message = fault["msg"].removeprefix("Value error, ")
    return f"{where}: {message}" if where else str(message)


def _keys_at(path: list[str]) -> list[str]:
    kind: Any = Project
    for step in path:
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            fields = {field.alias or name: field for name, field in kind.model_fields.items()}
            kind = fields[step].annotation
        else:
            kind = next(each for each in reversed(typing.get_args(kind)) if each is not ...)
        if type(None) in typing.get_args(kind):
            kind = typing.get_args(kind)[0]
    return [field.alias or name for name, field in kind.model_fields.items()]
