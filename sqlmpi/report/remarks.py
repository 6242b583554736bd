"""Sentences that the summary of a run and its report share."""

from collections.abc import Sequence


def span(ends: Sequence[int]) -> str:
    return " to ".join(f"{end:,}" for end in dict.fromkeys(ends))


def doubt_line(pair: str, doubt: str) -> str:
    return f"Do not trust the links of {pair}. {doubt}"


def skipped_line(number: int, keys: str, records: float) -> str:
    return (
        f"{records:,.0f} records skipped in blocks too large to split, in pass {number} ({keys}). "
        "Add an attribute to that pass in the pair's `passes`, or raise `max_block_pairs`; "
        "if the records share a placeholder, add it to `missing`."
    )
