"""The one table by which every engine folds text to upper-case ASCII.

Latin letters lose their marks, Greek and Cyrillic are transliterated, and punctuation becomes a
space. Other scripts are left as they are.
"""

import functools
import string
import unicodedata
from dataclasses import dataclass, replace
from itertools import zip_longest

_LATIN = "ẞ=SS Æ=AE Œ=OE Þ=TH Ĳ=IJ Ø=O Ł=L Ŀ=L Đ=D Ð=D Ħ=H Ŧ=T Ŋ=N Ə=E"
_GREEK = (
    "Α=A Β=V Γ=G Δ=D Ε=E Ζ=Z Η=I Θ=TH Ι=I Κ=K Λ=L Μ=M Ν=N Ξ=X Ο=O Π=P Ρ=R Σ=S Τ=T Υ=Y Φ=F Χ=CH "
    "Ψ=PS Ω=O"
)
_CYRILLIC = (
    "А=A Б=B В=V Г=G Ґ=G Д=D Ђ=D Е=E Є=E Ж=ZH З=Z Ѕ=Z И=I І=I Ј=J К=K Л=L Љ=LJ М=M Н=N Њ=NJ О=O "
    "П=P Р=R С=S Т=T Ћ=C У=U Ф=F Х=KH Ц=TS Ч=CH Џ=DZ Ш=SH Щ=SHCH Ъ= Ы=Y Ь= Э=E Ю=IU Я=IA"
)
_SPELLINGS = dict(each.split("=") for each in f"{_LATIN} {_GREEK} {_CYRILLIC}".split())
_CAPITALS = {"ß": "ẞ", "ª": "A", "º": "O"}
_LETTER_RANGES = [(0xAA, 0x24F), (0x259, 0x259), (0x386, 0x3CE), (0x400, 0x491), (0x1E00, 0x1EFF)]
# An apostrophe joins (O'Neil, ONeil), as do combining marks and invisible characters.
_DROPPED = "'`´ʼ‘’\u00ad\u200b\u200c\u200d\ufeff" + "".join(
    chr(n) for n in range(0x300, 0x370) if n != 0x345
)
_SPACED, _DASHES = "\t\n\r\u00a0\u2009\u202f\u3000“”„«»…·•°¿¡", "‐‑‒–—―−"
_SIGNS = {"≤": "<=", "≥": ">="}
_FULL_WIDTH, _HAVE_FULL_WIDTH = 0xFEE0, string.ascii_letters + string.digits + ",-./+<>"


@dataclass(frozen=True)
class FoldTable:
    """Apply as: translate `source` to `target` (the rest of `source` is deleted), then
    replace each of `spelled_out`, then upper-case. ASCII punctuation is left for a last step."""

    source: str
    target: str
    spelled_out: dict[str, str]
    accented: str  # letters that only lose their marks, which an engine may do faster by itself

    @property
    def of_capitals(self) -> "FoldTable":
        """The table at half its length, for text that is in upper case already."""
        targets = dict(zip_longest(self.source, self.target, fillvalue=""))
        needed = [
            each for each in self.source if not each.swapcase().swapcase() == each != each.upper()
        ]
        return replace(
            self, source="".join(needed), target="".join(map(targets.__getitem__, needed))
        )


@functools.cache
def fold_table() -> FoldTable:
    single = {mark: " " for mark in _SPACED} | dict.fromkeys(_DASHES, "-")
    dropped, accented = _DROPPED, ""
    for letter in (chr(n) for low, high in _LETTER_RANGES for n in range(low, high + 1)):
        bare = unicodedata.normalize("NFD", letter)[0]
        capital = _CAPITALS.get(bare, bare.upper())
        spelling = _SPELLINGS.get(capital, capital)
        if not letter.isalpha() or not spelling.isascii() or len(capital) > 1:
            continue
        if not spelling:
            dropped += letter
        else:
            single[letter] = spelling if len(spelling) == 1 else capital
        if bare.isascii():
            accented += letter
    single |= {chr(ord(mark) + _FULL_WIDTH): single.get(mark, mark) for mark in _HAVE_FULL_WIDTH}
    spelled_out = {letter: text for letter, text in _SPELLINGS.items() if len(text) > 1} | _SIGNS
    return FoldTable("".join(single) + dropped, "".join(single.values()), spelled_out, accented)


def fold(text: str) -> str:
    """Fold a word of the project file the way that the database folds the data."""
    table = fold_table()
    kept = len(table.target)
    text = text.translate(str.maketrans(table.source[:kept], table.target, table.source[kept:]))
    text = text.translate(str.maketrans(table.spelled_out)).upper()
    return " ".join(text.translate(dict.fromkeys(map(ord, string.punctuation), " ")).split())
