"""Seconds until each page of the dashboard is on the screen, in Chromium, after a run of BDIC x AT.

python benchmarks/review.py SHARED [--work DIR] [--people N ...]
"""

import contextlib
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measure import PROJECT, SQLMPI, census, parser, seconds_table, timed
from playwright.sync_api import Page, sync_playwright

PAIR = "bdic_at"
PRESSES, PAUSE = 200, 0.1  # the pause is in seconds
# From the key event to the frame after the one that shows the answer.
PRESS = """key => new Promise(done => {
  const start = performance.now();
  const stop = () => done((performance.now() - start) / 1000);
  const painted = () => requestAnimationFrame(() => setTimeout(stop));
  new MutationObserver((_, observer) => { observer.disconnect(); painted(); })
    .observe(document.querySelector("main"), {childList: true, subtree: true});
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""

CLICK = """([button, answer]) => new Promise(done => {
  const start = performance.now();
  const stop = () => done((performance.now() - start) / 1000);
  const look = () => document.querySelector(answer) ? setTimeout(stop) : wait();
  const wait = () => requestAnimationFrame(look);
  document.querySelector(button).click();
  wait();
})"""


def presses(page: Page) -> list[float]:
    times: list[float] = []
    while len(times) < PRESSES and page.locator(".records").count():
        times.append(page.evaluate(PRESS, "mnu"[len(times) % 3]))
        time.sleep(PAUSE)
    return times


def browse(page: Page, address: str, started: float) -> dict[str, float]:
    page.set_default_timeout(300_000)
    seconds = {}

    def show(title: str, route: str, selector: str, since: float | None = None) -> None:
        since = since or time.perf_counter()
        page.goto(f"{address}#/{route}")
        within = page.frame_locator("iframe") if route.startswith("report") else page
        within.locator(selector).first.wait_for()
        seconds[title] = time.perf_counter() - since

    show("`serve`, to the first pair", f"review/{PAIR}", ".records", started)
    times = presses(page)
    seconds["Page: next pair, median"] = statistics.median(times)
    seconds["Page: next pair, slowest"] = max(times)
    show("Page: all pairs", "", ".figures")
    show("Page: audit sample", f"audit/{PAIR}", ".records")
    show("Page: report", f"report/{PAIR}", "table")
    return seconds


@contextlib.contextmanager
def dashboard(home: Path, *options: object) -> Iterator[tuple[Page, str, float]]:
    """A browser's page, the dashboard's address, and when it was started."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        command, started = [*SQLMPI, "serve", "--port=0", *map(str, options)], time.perf_counter()
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield page, server.stdout.readline().strip(), started
            finally:
                server.terminate()


def pages(home: Path) -> dict[str, float]:
    """`home` has a project whose pair has been run and sampled. This adds verdicts to it."""
    with dashboard(home) as opened:
        return browse(*opened)


def people_pages(options: list, queries: list[dict[str, str]]) -> dict[str, float]:
    """Median seconds from pressing Search, or Open, to the answer on the screen."""
    seconds: dict[str, list[float]] = {"find": [], "show": []}
    with dashboard(PROJECT.parent, *options) as (page, address, _):
        page.set_default_timeout(300_000)
        page.goto(address)
        page.locator(".figures").first.wait_for()
        for query in queries:
            page.goto(f"{address}#/people")
            page.get_by_role("button", name="Clear").click()
            for name, value in query.items():
                page.get_by_label(name.replace("_", " ")).fill(value)
            time.sleep(3 * PAUSE)
            seconds["find"].append(page.evaluate(CLICK, [".primary", ".hits, .empty"]))
            if page.locator(".hits").count():
                seconds["show"].append(page.evaluate(CLICK, [".hits button", ".held"]))
    return {name: statistics.median(each) for name, each in seconds.items()}


def main() -> None:
    args, columns = parser(__doc__, people=[12_500_000]).parse_args(), {}
    for people in args.people:
        with tempfile.TemporaryDirectory(dir=args.work) as name:
            home = Path(name)
            shutil.copy(PROJECT, home)
            (home / "data").symlink_to(census(args.shared, args.work, people))
            for command in ("run", "sample"):
                timed(*SQLMPI, command, PAIR, cwd=home)
            columns[people] = pages(home)
    seconds_table(columns)


if __name__ == "__main__":
    main()
