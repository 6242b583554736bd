"""What `link --models` keeps beside a model, to read other files into the same attributes."""

import tomllib
from collections.abc import Sequence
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
class KeptFile:
    headers: list[str]
    recoded: dict[str, Any]  # the columns with a learned spelling or shift, as in a project file


@dataclass(frozen=True)
class Kept:
    pair: Name
    attributes: dict[str, Any]
    files: list[KeptFile]

    def recoded(self, side: int, headers: Sequence[str]) -> dict[str, Any]:
        """For a file that takes the place of one with the same headers."""
        alike = [each for each in self.files[side : side + 1] if each.headers == list(headers)]
        return alike[0].recoded if alike else {}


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
        draft.write_text(tomlkit.dumps(asdict(kept)), "utf-8")
