"""What `link --models` keeps beside a model, to read other files into the same attributes."""

from __future__ import annotations

import contextlib
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import pydantic

from sqlmpi.errors import Refusal
from sqlmpi.files.output import replacing
from sqlmpi.infer import dates
from sqlmpi.infer.columns import Column, Profile
from sqlmpi.infer.fields import MAX_LENGTH, Field, Part
from sqlmpi.infer.match import Match
from sqlmpi.plan.model import has_model
from sqlmpi.project.base import Name

_FILE = "link.toml"
_DATES = ("on", "born")  # of an age


@dataclass(frozen=True)
class KeptField:
    """A Field, with its columns by name. A few records could not show all this anew."""

    header: str
    kind: str
    columns: list[str]
    join: str = ""
    part: Part | None = None
    inverted: bool = False
    formats: tuple[str, ...] = ()
    limit: int = MAX_LENGTH
    shift: int = 0
    recoded: dict[str, str] = field(default_factory=dict)
    on: KeptField | None = None
    born: KeptField | None = None

    @classmethod
    def of(cls, given: Field) -> KeptField:
        values = {each.name: getattr(given, each.name) for each in fields(cls)}
        values |= {name: values[name] and cls.of(values[name]) for name in _DATES}
        values["columns"] = [column.name for column in given.columns]
        return cls(**values)

    def among(self, columns: Mapping[str, Column]) -> Field:
        """Raises KeyError for a column that is not there."""
        values = dict(vars(self))
        values["columns"] = tuple(columns[name] for name in self.columns)
        values |= {name: values[name] and values[name].among(columns) for name in _DATES}
        found = Field(**values)
        if not (written := found.column.dates) or len(self.columns) > 1:
            return found
        if written.ambiguous and dates.shape(written.formats[0]) in map(dates.shape, self.formats):
            return found
        return replace(found, formats=written.formats, ambiguous=written.ambiguous)


@dataclass(frozen=True)
class Kept:
    pair: Name
    attributes: dict[str, Any]
    files: list[dict[str, KeptField]]  # by attribute

    def matches(self, files: Sequence[Profile]) -> dict[str, Match] | None:
        """None unless each file has the columns of one that the model was trained on."""
        found: dict[str, dict[int, Field]] = {name: {} for name in self.attributes}
        for file in files:
            columns = {column.name: column for column in file.columns}
            for earlier in (*self.files[file.side : file.side + 1], *self.files):
                with contextlib.suppress(KeyError):
                    own = {name: each.among(columns) for name, each in earlier.items()}
                    for name, each in own.items():
                        found[name][file.side] = each
                    break
            else:
                return None
        return {name: Match(by_file) for name, by_file in found.items() if by_file}


def read(models: Path, files: int) -> Kept | None:
    """None unless the folder holds a model that `link` trained."""
    path = models / _FILE
    if not path.exists():
        return None
    try:
        kept = pydantic.TypeAdapter(Kept).validate_python(tomllib.loads(path.read_text("utf-8")))
    except (OSError, ValueError):
        raise Refusal(f"{path} is damaged. Restore it, or give another --models.") from None
    if not has_model(models, kept.pair):
        return None
    if (len(kept.files) == 2) != (files == 2):
        use = "one file, or three or more" if files == 2 else "two files"
        raise Refusal(f"The model in {models} is for {use}. Give another --models.")
    return kept


def write(models: Path, kept: Kept) -> None:
    import tomlkit

    with replacing(models / _FILE, private=False, make_folder=True) as draft:
        content = pydantic.TypeAdapter(Kept).dump_python(kept, mode="json", exclude_defaults=True)
        draft.write_text(tomlkit.dumps(content), "utf-8")
