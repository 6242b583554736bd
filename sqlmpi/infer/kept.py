"""What `link --models` keeps beside a model, to read other files into the same attributes."""

import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pydantic

from sqlmpi.errors import Refusal
from sqlmpi.files.output import replacing
from sqlmpi.plan.model import has_model
from sqlmpi.project.base import Name

_FILE = "link.toml"


@dataclass(frozen=True)
class Kept:
    pair: Name
    deduplicates: bool
    attributes: dict[str, Any]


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
    if kept.deduplicates == (files == 2):
        use = "one file, or three or more" if kept.deduplicates else "two files"
        raise Refusal(f"The model in {models} is for {use}. Give another --models.")
    return kept


def write(models: Path, kept: Kept) -> None:
    import tomlkit

    with replacing(models / _FILE, private=False, make_folder=True) as draft:
        draft.write_text(tomlkit.dumps(asdict(kept)), "utf-8")
