"""Which characters of a value differ from the value it is compared with."""

from difflib import SequenceMatcher

from sqlmpi.db.folding import fold

Pieces = list[tuple[str, bool]]  # text, and whether it differs
UNRELATED = 0.6  # below this likeness, shared letters are chance and the whole value is marked


def marked(value: str | None, other: str | None) -> Pieces | None:
    """An empty differing piece shows where the other value has more. Missing differs from none.

    Case and accents are no difference, since the model sees none.
    """
    if value is None:
        return None
    if other is None or value == other or fold(value) == fold(other) != "":
        return [(value, False)]
    letters, others = ([fold(each) or each for each in text] for text in (value, other))
    matcher = SequenceMatcher(None, letters, others, autojunk=False)
    if len(value) == len(other) and not any(map(str.isalpha, value + other)):
        # Dates and codes are read by position.
        return [(mine, mine != theirs) for mine, theirs in zip(value, other, strict=True)]
    if matcher.ratio() < UNRELATED:
        return [(value, True)]
    return [(value[start:end], tag != "equal") for tag, start, end, _, _ in matcher.get_opcodes()]
