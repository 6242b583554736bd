"""Verdicts that wait beside a DuckDB file, in <file>.verdicts/.

The file admits one process, so a verdict given during a run has to wait somewhere. Each batch is
a small file that appears whole, by renaming, so writers and collectors need no lock. A batch goes
only after its rows are stored, and storing a row twice adds nothing.
"""

import contextlib
import json
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.review.verdict import Verdict


class Outbox:
    def __init__(self, database: str) -> None:
        self.folder = Path(f"{os.path.realpath(database)}.verdicts")

    def put(self, verdicts: Sequence[Verdict]) -> None:
        """When this returns, the verdicts are on disk."""
        draft = self.folder / f"{verdicts[0].verdict_id}.part"
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                json.dump([asdict(verdict) for verdict in verdicts], file)
                file.flush()
                os.fsync(file.fileno())
            draft.rename(draft.with_suffix(".json"))
            for sources in {(each.left_source, each.right_source) for each in verdicts}:
                self._mark(sources, "new").touch()
        except OSError as error:
            raise Refusal(
                f"Cannot save the verdict in {self.folder}: {error.strerror}. "
                "Put that right, and give the verdict again."
            ) from None

    def waiting(self) -> list[Verdict]:
        return [verdict for path in self._batches() for verdict in _read(path)]

    @contextlib.contextmanager
    def emptied(self) -> Iterator[list[Verdict]]:
        """What is waiting now. It is removed if the block ends well."""
        batches = self._batches()
        yield [verdict for path in batches for verdict in _read(path)]
        for path in batches:
            path.unlink(missing_ok=True)

    def mark_used(self, *sources: str) -> None:
        """A run of these two sources is about to read their verdicts."""
        with contextlib.suppress(FileNotFoundError):
            self._mark(sources, "new").replace(self._mark(sources, "used"))

    def is_due(self, *sources: str) -> bool:
        """Whether these two sources have verdicts that no run has read."""
        return self._mark(sources, "new").exists()

    def changed(self, *sources: str) -> int:
        """For make, which cannot open the database: a time that moves when a run is due."""
        if self.is_due(*sources):
            return time.time_ns()
        used = self._mark(sources, "used")
        return used.stat().st_mtime_ns if used.exists() else 0

    def _mark(self, sources: Sequence[str], state: str) -> Path:
        return self.folder / f"{'+'.join(sorted(sources))}.{state}"

    def _batches(self) -> list[Path]:
        return list(self.folder.glob("*.json"))


def _read(path: Path) -> list[Verdict]:
    try:
        return [Verdict(**row) for row in json.loads(path.read_text(encoding="utf-8"))]
    except FileNotFoundError:
        return []  # another process has just stored it
    except (OSError, ValueError, TypeError):
        raise Refusal(f"Cannot read verdicts from {path}. Mend it, or move it away.") from None
