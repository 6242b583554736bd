"""What the benchmarks share: arguments, timing a whole process, a census, scores and tables."""

import argparse
import json
import resource
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
SQLMPI = [sys.executable, "-m", "sqlmpi"]
PROJECT = ROOT / "sqlmpi.toml"
SIZES = (100_000, 1_000_000)  # people, or records
UNTUNED = ("--seed", 7)  # a census that no default was chosen on
# A process starts with its parent's peak memory, so a small one stands between.
_TIMER = """
import resource, subprocess, sys, time
began = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20)
sys.exit(status)
"""


def _folder(text: str) -> Path:
    return Path(text).resolve()


def _made(text: str) -> Path:
    Path(text).mkdir(parents=True, exist_ok=True)
    return _folder(text)


def parser(
    doc: str, people: Sequence[int] = (), parts: Sequence[str] = ()
) -> argparse.ArgumentParser:
    """SHARED and --work, with --people and --only where a script has sizes and parts."""
    found = argparse.ArgumentParser(description=doc, formatter_class=argparse.RawTextHelpFormatter)
    found.add_argument("shared", type=_folder, help="the folder of census/, datasets/ and score.py")
    found.add_argument(
        "--work", type=_made, default=str(ROOT / "build/bench"), help="keeps the generated data"
    )
    if people:
        found.add_argument("--people", nargs="+", type=int, default=people)
    if parts:
        found.add_argument("--only", nargs="+", choices=parts, default=parts)
    return found


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float  # peak resident memory


def timed(*command: object, cwd: Path = ROOT) -> Cost:
    """Run a command to its end. Its output is only shown if it fails."""
    words = list(map(str, command))
    done = subprocess.run([sys.executable, "-c", _TIMER, *words], cwd=cwd, capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr.decode()[-2000:]}")
    return Cost(*map(float, done.stdout.split()))


def cpu_seconds(*command: object, cwd: Path = ROOT) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    timed(*command, cwd=cwd)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def census(shared: Path, work: Path, people: int, *options: object) -> Path:
    """The folder of a generated census, made once and then kept in `work`."""
    folder = work / "_".join(["census", str(people), *(str(each).strip("-") for each in options)])
    if not (folder / "complete").exists():
        timed(sys.executable, shared / "census/generate.py", folder, "--people", people, *options)
        (folder / "complete").touch()
    return folder


def score(shared: Path, *arguments: object) -> dict[str, float]:
    command = [sys.executable, shared / "score.py", *arguments]
    return json.loads(subprocess.check_output(list(map(str, command))))


def score_links(shared: Path, links: Path, data: Path, pair: str) -> dict[str, float]:
    sources = pair.split("_")
    truth = [data / "truth_2015" / f"{source}.parquet" for source in sources]
    return score(shared, "links", links, *sources, *truth)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def growth(seconds: Sequence[float]) -> str:
    """The time at the last size over that at the one before. Ten times the records may cost 13."""
    return f"{seconds[-1] / seconds[-2]:.1f}" if len(seconds) > 1 else ""


def seconds_table(columns: Mapping[int, Mapping[str, float]]) -> None:
    """From people -> job -> seconds."""
    header("Seconds", *(f"{people:,} people" for people in columns), "Ratio")
    for job in next(iter(columns.values())):
        seconds = [column[job] for column in columns.values()]
        row(job, *(f"{each:.{2 if each >= 0.1 else 3}f}" for each in seconds), growth(seconds))
