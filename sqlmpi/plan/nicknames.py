"""Nicknames: English ones from the `nicknames` package, and others from nicknames.toml."""

import functools
import tomllib
from pathlib import Path

from sqlmpi.db.folding import fold


@functools.cache
def nickname_families() -> list[str]:
    """Each formal name and then its familiar forms, between spaces."""
    from nicknames import NickNamer

    english = sorted(NickNamer().nickname_lookup.items())
    families = [[formal, *sorted(familiar)] for formal, familiar in english]
    for listed in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).values():
        families += [family.split() for family in listed.split(";")]
    return [" ".join(fold(name).replace(" ", "") for name in family) for family in families]
