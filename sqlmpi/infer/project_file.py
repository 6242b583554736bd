"""An inference as a commented sqlmpi.toml."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Table

from sqlmpi.infer.infer import Inference


def project_file(inference: Inference, folder: Path) -> str:
    """The text of a sqlmpi.toml that stands in `folder`."""
    content = inference.content
    document = tomlkit.document()
    document.add(
        tomlkit.comment("Inferred by `sqlmpi init`. Edit it, then try it with `sqlmpi check`.")
    )
    document["format"] = content["format"]
    document["attributes"] = _table(
        content["attributes"],
        "What records are compared on. A type brings cleaning, comparisons and blocking keys.",
        'Give a number that stands for one person in both sources the type "identifier", and',
        "records that share it become training examples.",
    )
    sources = tomlkit.table(is_super_table=True)
    for source in inference.sources:
        settings = dict(content["sources"][source.name])
        columns, remarks = settings.pop("columns"), source.left_out
        if "file" in settings:
            settings["file"] = Path(os.path.relpath(settings["file"], folder)).as_posix()
            remarks.append(
                f'table = "{source.name}"  # where Oracle or Spark holds the same columns'
            )
        if not source.id:
            remarks.append(
                'id = "..."  # records are numbered by row; a table needs a unique column'
            )
        sources[source.name] = _table(settings, *remarks).add("columns", _table(columns))
    document["sources"] = sources
    document["pairs"] = pairs = tomlkit.table(is_super_table=True)
    for name, pair in content["pairs"].items():
        pairs[name] = _table(
            pair,
            "A source paired with itself is deduplicated. Two are linked one to one, unless",
            "one has `duplicates = true`.",
        )
    return tomlkit.dumps(document)


def _table(settings: Mapping[str, Any], *remarks: str) -> Table:
    table = tomlkit.table()
    for remark in remarks:
        table.add(tomlkit.comment("".join(each if each.isprintable() else "?" for each in remark)))
    for key, value in settings.items():
        table[key] = _inline(value)
    return table


def _inline(value: object) -> object:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(each) for key, each in value.items()})
    return table
