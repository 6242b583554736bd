"""Answers that are not JSON: a page to stand in a frame, and a file to save."""

from collections.abc import Iterable, Sequence

from flask import Response

from sqlmpi.db.private import private_folder
from sqlmpi.files.output import write_sheet

FRAME_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


def framed(html: str) -> Response:
    return Response(html, headers={"Content-Security-Policy": FRAME_POLICY})


def sheet(name: str, rows: Iterable[Sequence[object]]) -> Response:
    with private_folder() as folder:
        write_sheet(folder / name, rows)
        headers = {"Content-Disposition": f"attachment; filename={name}"}
        return Response((folder / name).read_bytes(), mimetype="text/csv", headers=headers)
