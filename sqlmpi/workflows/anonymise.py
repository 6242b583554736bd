"""From clear files to a project of keyed hashes, which can be linked by someone without the key."""

import contextlib
from pathlib import Path

import tomlkit

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.progress import Progress
from sqlmpi.errors import Refusal
from sqlmpi.files.output import RESULT_SUFFIXES, check_target
from sqlmpi.plan.anonymous import anonymous_project, hide
from sqlmpi.steps import metrics
from sqlmpi.steps.anonymise import hash_values, set_key
from sqlmpi.steps.normalise import normalise
from sqlmpi.steps.values import describe_values
from sqlmpi.workflows.export import export
from sqlmpi.workflows.setup import Setup

SHORTEST_KEY = 32  # bytes: 128 bits, if they are written in hexadecimal


def anonymise(
    setup: Setup,
    name: str,
    key_file: Path,
    out: Path,
    ids: Path | None,
    memory: str | None,
    progress: Progress,
) -> None:
    """The project file is written last, so a folder without it is not whole."""
    key = _read_key(key_file)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise Refusal(f"{out} is not an empty folder. Name a new one.")
    if ids and out.resolve() in ids.resolve().parents:
        raise Refusal(f"{ids} would hold clear ids. Keep it out of {out}.")
    with (
        contextlib.closing(connect(MEMORY, memory)) as engine,
        setup.session(engine, progress) as session,
    ):
        plan, script = setup.plan([name], session.renderer, engine), session.script
        pair = plan.pairs[name]
        if ids:
            inputs = [each.layout.origin for each in plan.sources.values() if each.layout]
            check_target(ids, RESULT_SUFFIXES, [key_file, *inputs])
        if pair.thesis:
            raise Refusal(f"The method of {name} needs edit distances, which hashes do not have.")
        hidden = hide(pair)
        script.section("Anonymise")
        metrics.begin(script)
        normalise(script, plan)
        describe_values(script, pair)
        set_key(script, key)
        for each in hidden.values():
            hash_values(script, pair, each)
        session.run()
        try:
            out.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"Cannot make {out}: {error.strerror}. Name another --out.") from None
        for source in plan.sources.values():
            path = out / f"{source.name}.parquet"
            export(session, path, "anonymise/records.sql", pair=pair, source=source)
        for attribute, each in hidden.items():
            for level, table in each.tables.items():
                path = out / each.file(table)
                export(session, path, "anonymise/similar.sql", name=attribute, level=level)
        if ids:
            export(session, ids, "anonymise/ids.sql", sources=plan.linked)
    project = tomlkit.dumps(anonymous_project(plan, pair, hidden))
    (out / "sqlmpi.toml").write_text(project, encoding="utf-8")


def _read_key(path: Path) -> bytes:
    cure = "Make one with `openssl rand -hex 32 > FILE`."
    try:
        key = path.read_bytes().strip()
    except OSError as error:
        raise Refusal(f"Cannot read the key {path}: {error.strerror}. {cure}") from None
    if len(key) < SHORTEST_KEY:
        raise Refusal(f"The key in {path} is shorter than {SHORTEST_KEY} characters. {cure}")
    return key
