"""An inference in words, and as a commented project file. Neither shows a record."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from sqlmpi.infer.fields import Field
from sqlmpi.infer.infer import Inference, InferredSource
from sqlmpi.report.tables import printable, table


def describe(inference: Inference) -> str:
    """What was read, what is compared with what, and what is left out."""
    lines = [line for source in inference.sources for line in _about(source)]
    rows = [["attribute", "type", *(source.label for source in inference.sources)]]
    for name, match in inference.attributes.items():
        cells = [_origin(field) for field in match.fields]
        cells[-1] += ", recoded" * bool(match.spellings)
        cells[-1] += f", {-match.shift:+}" * bool(match.shift)
        rows.append([name, match.kind, *cells])
    lines += table(rows, texts=len(rows[0]))
    return "\n".join(map(printable, lines))


def _about(source: InferredSource) -> Iterator[str]:
    layout = source.profile.layout
    identified = f"identified by {source.id}" if source.id else "numbered by row"
    yield f"{layout.origin.name}: {layout.rows:,} records, {identified}"
    yield from (f"  {note}" for note in layout.notes)
    yield from (f"  {line}" for line in _left_out(source))


def _left_out(source: InferredSource) -> Iterator[str]:
    for reason in dict.fromkeys(source.unused.values()):
        names = [name for name, why in source.unused.items() if why == reason]
        yield f"not compared ({reason}): {', '.join(names)}"


def _origin(field: Field) -> str:
    text = " + ".join(column.name for column in field.columns)
    if field.cut:
        return f"{text}, up to {field.limit:,} characters"
    if field.part:
        return f"{text}, {field.part} part"
    return f"{text} as {' or '.join(field.formats)}" if field.formats else text


def project_file(inference: Inference, folder: Path) -> str:
    """The text of a sqlmpi.toml that stands in `folder`."""
    content = inference.content
    lines = [
        "# Inferred from the files by `sqlmpi init`. Edit it, then try it with `sqlmpi check`.",
        f"format = {content['format']}",
        "",
        "# What records are compared on. A type brings cleaning, comparisons and blocking keys:",
        "# name, date, code, category, number or text. Give a number that stands for one person in",
        '# both sources the type "identifier", and records that share it become training examples.',
        "[attributes]",
        *(f"{name} = {_value(each)}" for name, each in content["attributes"].items()),
    ]
    for source in inference.sources:
        settings = dict(content["sources"][source.name])
        columns = settings.pop("columns")
        settings["file"] = Path(os.path.relpath(settings["file"], folder)).as_posix()
        lines += ["", f"[sources.{source.name}]"]
        lines += [f"{key} = {_value(each)}" for key, each in settings.items()]
        lines.append(f'# table = "{source.name}"  # where Oracle or Spark holds the same columns')
        if not source.id:
            lines.append(
                '# id = "..."  # records are numbered by row; a table needs a unique column'
            )
        lines += [f"columns.{name} = {_value(each)}" for name, each in columns.items()]
        lines += [f"# {printable(line)}" for line in _left_out(source)]
    lines += [
        "",
        "# A source paired with itself is deduplicated. Two sources are linked one to one, unless",
        "# one has `duplicates = true`.",
        f"[pairs.{inference.pair}]",
        *(f"{key} = {_value(each)}" for key, each in content["pairs"][inference.pair].items()),
    ]
    return "\n".join(lines) + "\n"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(k)} = {_value(v)}" for k, v in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    # JSON spells strings, numbers and booleans as TOML does, except for the delete character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_]+", key) else _value(key)
