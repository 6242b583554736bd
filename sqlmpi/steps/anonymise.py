"""Keyed hashes of a pair's values, and the pairs of values that are alike."""

import hashlib
from dataclasses import replace

from sqlmpi.db.script import Script
from sqlmpi.plan.anonymous import Hidden
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.compare import Comparer

# Among more values than this, two are compared only if they share so many first or last letters.
_END_LENGTHS = ((300_000, 4), (60_000, 3), (5_000, 2))


def set_key(script: Script, key: bytes) -> None:
    """The two blocks with which HMAC begins, for the key's SHA-256."""
    block = hashlib.sha256(key).digest().ljust(64, b"\0")
    for name, mask in (("inner_pad", 0x36), ("outer_pad", 0x5C)):
        script.verbatim("anonymise/pad.sql", name=name, pad=bytes(byte ^ mask for byte in block))


def hash_values(script: Script, pair: PairPlan, hidden: Hidden) -> None:
    """Makes tmp_hashes_ATTRIBUTE, and tmp_alike_ATTRIBUTE if some level measures."""
    attribute, name = hidden.compared, hidden.compared.name
    table = script.tmp("hashes", name)
    script.create(table, "anonymise/hashes.sql", pair=pair, attribute=attribute, keys=hidden.keys)
    if not hidden.tables:
        return
    # The levels keep their numbers, but `swapped` cannot hold between two values alone.
    alone = replace(pair, compared={name: replace(attribute, swaps_with=name)})
    comparer = Comparer(script, alone, ("one_code", "other_code"), f"values_of_{name}")
    comparer.offer(
        "anonymise/candidates.sql", attribute=attribute, shared=hidden.shared, lengths=_END_LENGTHS
    )
    found = {"comparisons": comparer.comparisons, "levels": list(hidden.tables), "name": name}
    script.create(script.tmp("alike", name), "anonymise/alike.sql", comparer.joins, **found)
