"""What is said of an error that nobody foresaw."""

import sys
import traceback


def reported(error: Exception) -> str:
    """Logs where it happened, and not its message, which may quote a record."""
    kind = type(error).__name__
    print(f"{kind} at", *traceback.format_tb(error.__traceback__), sep="\n", file=sys.stderr)
    return f"sqlmpi met an error of its own ({kind}). The terminal of `sqlmpi serve` says where."
