"""The one exception that users are meant to see."""

import difflib
from collections.abc import Iterable


class Refusal(Exception):
    """Work that cannot go on. The message gives the cause and the cure, and no personal value."""


DISK_FULL = "The disk is full. Free some space, and run this again."


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """The sentence that follows a complaint about an unknown name."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := difflib.get_close_matches(wrong.lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[close[0]]}?"
    return f"Choose from: {', '.join(by_lower_case.values())}."
