"""The fields of a request's JSON body, each of the kind that it must be."""

from typing import TypeVar

from flask import abort, request
from pydantic import TypeAdapter, ValidationError

from sqlmpi.review.verdict import check_reviewer

T = TypeVar("T")


def field(name: str, kind: TypeAdapter[T], wanted: str) -> T:
    body = request.get_json()
    try:
        return kind.validate_python(body.get(name) if isinstance(body, dict) else None)
    except ValidationError:
        abort(400, f"The request needs {name}, as {wanted}.")


def text(name: str) -> str:
    return field(name, TypeAdapter(str), "text")


def line(name: str) -> str:
    value = text(name).strip()
    return value if value and value.isprintable() else abort(400, f"Give a {name}, in one line.")


def number(name: str, least: int, most: int) -> int:
    wanted = f"a whole number from {least} to {most}"
    value = field(name, TypeAdapter(int), wanted)
    return value if least <= value <= most else abort(400, f"Give the {name} as {wanted}.")


def reviewer() -> str:
    return check_reviewer(text("reviewer").strip())
