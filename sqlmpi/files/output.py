"""Writing result files, whole or not at all."""

import contextlib
import csv
import errno
import io
import os
import re
import shutil
import stat
import tempfile
import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sqlmpi.db.private import private_folder, sweep_at_exit
from sqlmpi.errors import DISK_FULL, Refusal

RESULT_SUFFIXES = (".csv", ".parquet")
SHEET_SUFFIXES = (".csv", ".xlsx")
PAGE_SUFFIXES = (".html", ".htm")
_SHEET_ROWS = 1_048_576
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def check_target(path: Path, suffixes: Sequence[str], others: Iterable[Path] = ()) -> None:
    """Refuse, before any work, a file that cannot be written or would replace one of `others`."""
    if path.suffix.lower() not in suffixes:
        raise Refusal(f"Cannot write {path}: its name must end in {' or '.join(suffixes)}.")
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise Refusal(f"Cannot write {path}. Name a file in a folder that you can write to.")
    for other in others:
        same = path.samefile(other) if path.exists() and other.exists() else False
        if same or path.resolve() == other.resolve():
            raise Refusal(f"Writing {path} would replace {other}. Choose another name.")


def check_targets(paths: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Several result files, of which none may replace an input or another."""
    taken = list(inputs)
    for path in filter(None, paths):
        check_target(path, RESULT_SUFFIXES, taken)
        taken.append(path)


@contextlib.contextmanager
def replacing(path: Path, private: bool = True, make_folder: bool = False) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if all goes well.

    Whoever could read the old file can read the new one. A `private` first one is the user's alone.
    """
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".sqlmpi-", dir=path.parent) as folder:
            sweep_at_exit(Path(folder))
            draft = Path(folder, f"draft{path.suffix.lower()}")
            yield draft
            if path.exists():
                _copy_access(path, draft)
            elif private:
                draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Refusal(f"Cannot write {path}. {DISK_FULL}") from None
        raise Refusal(f"Cannot write {path}: {error.strerror}. Is it open elsewhere?") from None


def _copy_access(old: Path, new: Path) -> None:
    status = old.stat()
    mode = stat.S_IMODE(status.st_mode)
    if new.stat().st_gid != status.st_gid:
        try:
            shutil.chown(new, group=status.st_gid)
        except PermissionError:
            mode &= ~stat.S_IRWXG  # another group must not gain what the old one had
    new.chmod(mode)


def write_sheet(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write rows, the first being the header, for a spreadsheet. No cell becomes a formula."""
    with replacing(path) as draft:
        (_write_xlsx if draft.suffix == ".xlsx" else _write_csv)(draft, rows)


def _write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    def inert(cell: object) -> object:
        risky = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
        return f"'{cell}" if risky else cell

    # Excel takes a file for UTF-8 only after a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(inert, row) for row in rows)


def _write_xlsx(path: Path, rows: Iterable[Sequence[object]]) -> None:
    import xlsxwriter

    # Zipped in memory: an archive that fails on disk fails again, aloud, when it is collected.
    zipped = io.BytesIO()
    with private_folder() as folder:
        book = xlsxwriter.Workbook(zipped, {"constant_memory": True, "tmpdir": folder})
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            if number == _SHEET_ROWS:
                raise Refusal(f"A worksheet holds {_SHEET_ROWS:,} rows. Write a .csv instead.")
            if not number:
                sheet.set_column(0, len(row) - 1, 16)
            for position, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(number, position, cell, None if number else bold)
                elif cell is not None:
                    sheet.write_number(number, position, cell)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # lets go of the archive
            raise error.args[0] from None
    path.write_bytes(zipped.getbuffer())
