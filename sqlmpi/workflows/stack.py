"""Three files or more as one source of clean values, whose ids are SOURCE:ID."""

from dataclasses import replace
from typing import Any

from sqlmpi.db.dates import ISO
from sqlmpi.db.private import new_private_file
from sqlmpi.errors import Refusal
from sqlmpi.files.labels import LabelFile
from sqlmpi.files.statements import statement
from sqlmpi.infer.infer import Inference
from sqlmpi.workflows.export import export
from sqlmpi.workflows.link import Linkage

SOURCE = "files"
_RESEMBLING = -3000  # thousandths of a logit; a pair below this joins no clusters
# What a column needs for a clean value of these types to be read as itself.
_AGAIN: dict[str, dict[str, Any]] = {
    "date": {"format": ISO, "partial": True},
    "generation": {"values": {letter: f"TWIN {letter}" for letter in "ABCD"}},
}


def stacked_project(linkage: Linkage, inference: Inference, pair: str | None) -> dict[str, Any]:
    """A project that deduplicates the records which `linkage` has normalised, and now lets go."""
    labels = [label.lower() for label in inference.labels]
    if clash := [label for label in labels if labels.count(label) > 1 or ":" in label]:
        raise Refusal(f"Each file needs a name of its own, without a colon. Rename {clash[0]}.")
    path, names = new_private_file(".parquet"), list(inference.attributes)
    sources = {each.label: linkage.plan.sources[each.name] for each in inference.sources}
    with linkage:
        export(linkage.session, path, "files/stack.sql", sources=sources)
    columns = {
        name: {"from": f"{name}_val"} | _AGAIN.get(inference.type_of(name), {}) for name in names
    }
    source = {"file": str(path), "id": "id", "duplicates": True, "columns": columns}
    pairs = {pair or f"all_{SOURCE}": {"left": SOURCE, "right": SOURCE}}
    return inference.content | {"sources": {SOURCE: source}, "pairs": pairs}


def keep_apart(linkage: Linkage, inference: Inference) -> None:
    """After match: an entity gets one record of each file that holds nobody twice."""
    script, [pair] = linkage.session.script, linkage.plan.pairs.values()
    sources = (each for each in inference.sources if not each.duplicates)
    if files := {each.label: max(each.profile.layout.rows, 1) for each in sources}:
        prior = round(1000 * (linkage.models[pair.name].prior or 0))
        values: dict[str, Any] = {
            "pair": pair,
            "files": files,
            "prior": prior,
            "least": _RESEMBLING,
        }
        into = ("left_record", "right_record")
        script.insert(script.tmp(pair.name, "cannot_link"), "files/apart.sql", into, **values)
        script.delete(script.tmp(pair.name, "scored"), "labels/is_cannot_link.sql", pair=pair)


def stacked_labels(labels: LabelFile) -> LabelFile:
    """Labels of pairs are written with such ids already."""
    if not labels.by_entity:
        return labels
    query = statement("files/stack_labels.sql", labels=labels, source=SOURCE)
    return replace(
        labels, columns={name: name for name in labels.columns}, layout=None, table=query
    )
