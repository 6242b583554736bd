"""Names and texts as Oracle's dialect needs them prepared."""

import re

from sqlmpi.errors import Refusal

LONGEST_NAME = 128  # bytes
_PIECE = 100  # letters in one literal, so that no line is long


def escaped_pieces(text: str) -> list[str]:
    """The text in pieces for UNISTR. All but the plainest letters are UTF-16 escapes."""

    def escape(letter: re.Match[str]) -> str:
        return "\\" + letter[0].encode("utf-16-be").hex("\\", 2).upper()

    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return [re.sub(r"[^A-Za-z0-9 .,:_()]", escape, piece) for piece in pieces]


def stored_name(name: str, plain: bool) -> str:
    """A plain name means what it would unquoted. One already in double quotes keeps its case."""
    bare = name[1:-1] if name[:1] == name[-1:] == '"' else name
    if '"' in bare or not bare.isprintable() or not 0 < len(bare.encode()) <= LONGEST_NAME:
        raise Refusal(
            f"Oracle cannot have the name {name!r}: a name is 1 to {LONGEST_NAME} bytes on one "
            "line, without a double quote. Rename it."
        )
    return bare.upper() if plain else bare


def is_column(sql: object) -> bool:
    return str(sql).replace(".", "_").isidentifier() or str(sql).endswith('"')
