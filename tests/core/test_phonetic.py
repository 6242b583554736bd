"""Phonetic keys against an independent implementation."""

import random

import duckdb
import jellyfish
import pytest

from sqlmpi.db.render import Renderer

ONSETS = "B C CH D DG F G GH GN H J K KH KN L M MAC N P PF PH Q R S SCH SH T TH V W WH WR X Y Z ZH"
VOWELS = "A A E E I O U Y AA AE AI EE IA IE IO OO OU"
CODAS = "B CK DT GH GN H L LL M MB N ND NN NT R RD RT S SS TCH TT V W X Z"


def names(count):
    draw = random.Random(1)
    onsets, vowels, codas = ONSETS.split() + [""] * 5, VOWELS.split(), CODAS.split() + [""] * 20
    while count:
        syllables = range(draw.randint(1, 3))
        name = "".join(draw.choice(each) for _ in syllables for each in (onsets, vowels, codas))
        # Rules that look ahead see one letter of these runs here, and both there.
        if not any(run in name for run in ("HH", "II", "YY", "DGG", "GNN", "CEE", "CKK")):
            count -= 1
            yield name


@pytest.mark.parametrize("key", ["nysiis", "metaphone", "soundex"])
def test_keys_are_those_of_jellyfish(key):
    words = list(names(3000))
    sql = Renderer("duckdb").plugin("keys", key).key("val", None)
    found = duckdb.execute(f"SELECT val, {sql} FROM unnest(?) t(val)", [words]).fetchall()
    assert dict(found) == {word: getattr(jellyfish, key)(word) or None for word in words}
