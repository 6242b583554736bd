"""Pairs completeness (PC) and reduction ratio (RR) of the blocking learners on labelled sets.

    python benchmarks/blocking.py SHARED [--sets cora ...] [--methods default ...] [--samples 10]

Each sample labels a random share of the records, runs `sqlmpi blocking`, and scores its candidates
against all the true pairs. A set is a folder of SHARED/datasets.
"""

import contextlib
import csv
import io
import math
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from measure import header, parser, row

from sqlmpi.cli.blocking import Method, blocking

# The share of the records that is labelled, and the RR that sets the default learner's budget.
SETS = {"cora": (0.05, 0.95), "citeseer": (0.3, 0.99), "febrl3": (0.05, 0.998)}
OTHERWISE = (0.1, 0.999)


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def one_sample(folder: Path, method: Method, seed: int, work: Path) -> tuple[float, float]:
    share, reduction = SETS.get(folder.name, OTHERWISE)
    truth = read(folder / "truth.csv")
    sources = sorted({each["source"] for each in truth})
    entity = {(each["source"], each["id"]): each["entity"] for each in truth}
    sizes = [
        Counter(each["entity"] for each in truth if each["source"] == name) for name in sources
    ]
    if len(sources) == 1:
        all_pairs = math.comb(len(truth), 2)
        true_pairs = sum(math.comb(n, 2) for n in sizes[0].values())
    else:
        all_pairs = sizes[0].total() * sizes[1].total()
        true_pairs = sum(n * sizes[1][name] for name, n in sizes[0].items())

    with (work / "labels.csv").open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(truth[0]))
        writer.writeheader()
        writer.writerows(random.Random(seed).sample(truth, round(share * len(truth))))
    files = [folder / f"{name}.csv" for name in sources]
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        blocking(
            files[0],
            work / "labels.csv",
            files[1] if len(files) == 2 else None,
            out=work / "candidates.csv",
            method=method,
            max_pairs=int(all_pairs * (1 - reduction)) if method == Method.DEFAULT else None,
            seed=seed,
        )
    pairs = read(work / "candidates.csv")
    found = sum(
        entity[sources[0], p["left_id"]] == entity[sources[-1], p["right_id"]] for p in pairs
    )
    return found / true_pairs, 1 - len(pairs) / all_pairs


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--sets", nargs="+", default=list(SETS))
    options.add_argument("--methods", nargs="+", type=Method, default=list(Method))
    options.add_argument("--samples", type=int, default=10)
    options.add_argument("--first-seed", type=int, default=0)
    args = options.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.samples)
    header("Set", "Learner", "PC", "RR", "Lowest PC", "CPU seconds a sample")
    with tempfile.TemporaryDirectory() as work:
        for name in args.sets:
            for method in args.methods:
                start = time.process_time()
                runs = [
                    one_sample(args.shared / "datasets" / name, method, s, Path(work))
                    for s in seeds
                ]
                seconds = (time.process_time() - start) / len(runs)
                pc, rr = (100 * statistics.mean(each) for each in zip(*runs, strict=True))
                lowest = 100 * min(runs)[0]
                row(name, method, f"{pc:.2f}", f"{rr:.2f}", f"{lowest:.2f}", f"{seconds:.1f}")


if __name__ == "__main__":
    main()
