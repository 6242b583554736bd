"""English nicknames, from the `nicknames` package."""

import functools

from sqlmpi.db.folding import fold


@functools.cache
def nickname_families() -> list[str]:
    """Each formal name and then its familiar forms, between spaces."""
    from nicknames import NickNamer

    families = []
    for formal, familiar in sorted(NickNamer().nickname_lookup.items()):
        names = (fold(each).replace(" ", "") for each in (formal, *sorted(familiar)))
        families.append(" ".join(names))
    return families
