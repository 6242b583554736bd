"""Regular expressions in the syntax that POSIX and RE2 share, as Java needs them written."""

import re

_PARTS = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\$", re.DOTALL)
_IN_BRACKETS = re.compile(r"\[:(\w+):\]|\\.|[\[\]&]")


def java_pattern(pattern: str) -> str:
    """In Java . stops at more than \\n, $ also matches before a last one, and [ nests."""

    def inner(found: re.Match[str]) -> str:
        if found[1]:
            return f"\\p{{{found[1].capitalize().replace('Xd', 'XD')}}}"
        return found[0] if found[0].startswith("\\") else f"\\{found[0]}"

    def part(found: re.Match[str]) -> str:
        if found[0].startswith("["):
            return f"[{_IN_BRACKETS.sub(inner, found[0][1:-1])}]"
        return "\\z" if found[0] == "$" else found[0]

    return "(?d)" * ("." in pattern) + _PARTS.sub(part, pattern)


def java_replacement(new: str) -> str:
    """Java writes a group as $1."""
    return re.sub(
        r"\\([0-9])|\\\\|\$",
        lambda found: f"${found[1]}" if found[1] else found[0].replace("$", "\\$"),
        new,
    )
