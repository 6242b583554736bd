"""The fields of a request's JSON body, each of the kind that it must be, and its files."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from flask import abort, request
from pydantic import TypeAdapter
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.utils import secure_filename

from sqlmpi.db.private import private_folder
from sqlmpi.errors import Refusal
from sqlmpi.review.verdict import check_reviewer

T = TypeVar("T")
LARGEST_FILES = 200  # MB in one request


def field(name: str, kind: TypeAdapter[T], wanted: str) -> T:
    try:
        body = json.loads(request.form["json"]) if request.form else request.get_json()
        # By way of JSON, whose parser refuses half a character.
        return kind.validate_json(json.dumps(body.get(name) if isinstance(body, dict) else None))
    except ValueError:
        abort(400, f"The request needs {name}, as {wanted}.")


def text(name: str) -> str:
    return field(name, TypeAdapter(str), "text")


def flag(name: str) -> bool:
    return field(name, TypeAdapter(bool), "true or false")


def line(name: str) -> str:
    value = text(name).strip()
    return value if value and value.isprintable() else abort(400, f"Give a {name}, in one line.")


def number(name: str, least: int, most: int) -> int:
    wanted = f"a whole number from {least} to {most}"
    value = field(name, TypeAdapter(int), wanted)
    return value if least <= value <= most else abort(400, f"Give the {name} as {wanted}.")


def reviewer() -> str:
    return check_reviewer(text("reviewer").strip())


@contextlib.contextmanager
def files() -> Iterator[list[Path]]:
    """The files that came with a form, whose other fields are then in its part `json`."""
    request.max_content_length = LARGEST_FILES * 2**20
    try:
        sent = request.files.getlist("file")
    except RequestEntityTooLarge:
        abort(413, f"A page takes {LARGEST_FILES} MB at most. Use the command for more.")
    with private_folder() as folder:
        paths: list[Path] = []
        for each in sent:
            given = Path(each.filename or "")
            stem, suffix = secure_filename(given.stem)[:100], secure_filename(given.suffix)[:10]
            name = f"{stem or 'file'}.{suffix or 'csv'}"
            paths.append(folder / (f"{len(paths)}_{name}" if folder / name in paths else name))
            each.save(paths[-1])
        try:
            yield paths
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(str(folder / "_")[:-1], "")) from None
