"""The text measures against their definitions, written out in Python."""

import math
import random
from collections import Counter

import jellyfish
import pytest

from tests.core.tiny import job_of, rows_of

WORDS = [
    "THE",
    "OF",
    "LEARNING",
    "LERNING",
    "LEARNED",
    "MARKOV",
    "MARKOW",
    "GAMES",
    "GAME",
    "ROAD",
    "ROADS",
    "12",
    "120",
    "A",
]


def measured(name, texts):
    """(one, other) -> the measure, for every two different texts."""
    rows = [{"v": text} for text in texts]
    attribute = {"type": "text", "compare": [name]}
    with job_of({"a": rows}, {"v": attribute}, pair={"right": "a"}) as job:
        job.run_to("identify")
        pair = job.plan.pairs["ab"]
        attribute, macros = pair.compared["v"], job.session.renderer.macros("match/_measures.sql")
        [measure] = attribute.measures
        sql = f"""WITH met AS (
            SELECT x.code AS left_v_code, y.code AS right_v_code, x.val AS one, y.val AS other
            FROM tmp_ab_values_v x JOIN tmp_ab_values_v y ON x.val <> y.val)
        SELECT one, other, {measure.result} FROM met
        LEFT JOIN ({macros.once(pair, attribute, measure, "met")})
            ON left_code = left_v_code AND right_code = right_v_code"""
        return {(one, other): found for one, other, found in rows_of(job, sql)}


def closeness(one, other):
    if one == other:
        return 1
    similarity = jellyfish.jaro_winkler_similarity(one, other)
    return similarity if one.isalpha() and one[:2] == other[:2] and similarity >= 0.9 else 0


@pytest.mark.parametrize("name", ["cosine", "soft_tfidf"])
def test_tfidf_measures(name):
    draw = random.Random(3)
    texts = [" ".join(draw.choices(WORDS, range(1, 15), k=draw.randint(1, 5))) for _ in range(60)]
    records = Counter(word for text in texts for word in set(text.split()))
    weight = {word: 1 + round(math.log(len(texts) / n), 1) for word, n in records.items()}
    alike = closeness if name == "soft_tfidf" else str.__eq__
    found = measured(f"{name}:0.5", texts)
    for (one, other), value in found.items():
        ones, others = (set(text.split()) for text in sorted([one, other]))
        best = {word: max((alike(word, each), weight[each]) for each in others) for word in ones}
        product = sum(weight[word] * math.prod(best[word]) for word in ones)
        norms = math.prod(math.hypot(*map(weight.get, words)) for words in (ones, others))
        assert (value or 0) == pytest.approx(product / norms, abs=1e-3)
    assert len(found) > 2000
    assert sum(0.2 < (value or 0) < 0.9 for value in found.values()) > 200


def test_short_texts_may_have_only_one_edit():
    found = measured("mistyped", ["YORK", "CORK", "BARK", "LEEDS ROAD", "LEDS RAOD", "LEDSROAD"])
    close = {ends for ends, edits in found.items() if edits and edits <= 2 and ends[0] < ends[1]}
    assert close == {("CORK", "YORK"), ("LEDSROAD", "LEEDS ROAD")}


@pytest.mark.parametrize(
    ("level", "most"), [("mistyped", 2), *((f"levenshtein:{n}", n) for n in (1, 2, 3))]
)
def test_edits_are_found_wherever_they_fall(level, most):
    draw, texts = random.Random(1), set()
    for length in (11, 12, 13, 14, 40, 65, 130):
        start = draw.choices("ABCDEFGH", k=length)
        for edits in [0, 1, 2, 2, 3] * 8:
            text = list(start)
            for place in (draw.randrange(length) for _ in range(edits)):
                text[place : place + draw.randint(0, 1)] = "Z" * draw.randint(0, 1)
            texts.add("".join(text))
    found = measured(level, sorted(texts))
    close = {ends for ends in found if jellyfish.levenshtein_distance(*ends) <= most}
    assert {ends for ends, edits in found.items() if edits and edits <= most} == close
    assert len(close) > 250 * most


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_runs_of_words(number):
    texts = [" ".join(WORDS[start : 2 * start]) for start in range(1, 8)]
    with job_of({"a": [{"v": text} for text in texts]}, {"v": "text"}, pair={"right": "a"}) as job:
        job.run_to("identify")
        items = job.session.renderer.plugin("keys", "words").items("tmp_ab_values_v", number)
        sql = f"SELECT val, item FROM ({items}) JOIN tmp_ab_values_v USING (code)"
        found = rows_of(job, sql)
    assert sorted(found) == sorted(
        (text, " ".join(text.split()[start : start + number]))
        for text in texts
        for start in range(max(len(text.split()) - number + 1, 1))
    )
