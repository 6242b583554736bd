"""Training without labels, from rows to links, on people who live in households."""

import contextlib
import random
from dataclasses import asdict, replace
from itertools import combinations_with_replacement

import pytest

from benchmarks.towns import Noise, Town
from sqlmpi.db.progress import Silent
from sqlmpi.errors import Refusal
from sqlmpi.infer.infer import Hints
from sqlmpi.workflows.bare_files import Outputs, link_files
from tests.core.tiny import cleaned, job_of, rows_of

ATTRIBUTES = {
    "first_name": "name",
    "last_name": "name",
    "sex": "category",
    "birth": "date",
    "address": {"type": "text", "compare": ["mistyped"]},
    "postcode": "code",
}


@pytest.fixture
def town():
    return Town(2500, seed=5)


@contextlib.contextmanager
def untrained(*sources, attributes=ATTRIBUTES, more=lambda person: {}, duplicates=""):
    """Ids are `<entity>_<number>`."""
    tables = {
        name: [
            asdict(person) | more(person) | {"id": f"{person.entity}_{number}"}
            for number, person in enumerate(people)
        ]
        for name, people in zip("ab", sources, strict=False)
    }
    repeating = {name: {"duplicates": True} for name in duplicates}
    with job_of(tables, attributes, repeating, pair={"right": max(tables)}) as job:
        job.models.clear()
        yield job


def links_of(job):
    """Pairs of entities, one for each link."""
    job.run_to("resolve")
    other = job.plan.pairs["ab"].right.source.name
    rows = rows_of(
        job,
        "SELECT a.id, b.id FROM tmp_ab_result JOIN tmp_a_ids a ON a.record_key = left_record "
        f"JOIN tmp_{other}_ids b ON b.record_key = right_record WHERE status = 'link'",
    )
    return sorted(tuple(sorted(int(each.split("_")[0]) for each in ids)) for ids in rows)


def linked(*sources, **options):
    with untrained(*sources, **options) as job:
        return links_of(job), job.models["ab"]


def f1(links, true):
    return 2 * sum(one == other for one, other in links) / (len(links) + true)


@pytest.mark.parametrize(
    "noise",
    [Noise(nickname=0.3), Noise(transliterated=0.9), Noise(moved=0.55, married=0.2)],
    ids=["nicknames", "transliterated", "ten years"],
)
def test_two_files_are_linked(town, noise):
    left, right = town.sample(0.8), town.sample(0.8)
    true = len({*left} & {*right})
    links, model = linked(left, town.seen_again(right, noise))
    assert f1(links, true) > 0.985
    assert model.training["estimated_links"] == pytest.approx(true, rel=0.1)
    assert model.training["doubts"] == []


def test_relatives_in_two_files_are_not_linked(town):
    people = town.seen_again(town.people, Noise(moved=0))
    links, model = linked(people[::2], people[1::2])
    assert links == []
    assert "may be no link" in model.training["doubts"][0]


def test_a_file_of_households_has_no_duplicates(town):
    assert linked(town.seen_again(town.people, Noise(moved=0)))[0] == []


def test_duplicates_and_model_do_not_depend_on_row_order(town):
    again = town.sample(0.2)
    people = town.people + town.seen_again(again, Noise())
    links, model = linked(people)
    assert f1(links, len(again)) > 0.97
    assert (links, model) == linked(random.Random(1).sample(people, len(people)))


@pytest.mark.parametrize("column", ["birth", "sex"])
def test_households_stay_apart_with_a_column_less(town, column):
    again = town.sample(0.2)
    attributes = {name: each for name, each in ATTRIBUTES.items() if name != column}
    links, _ = linked(town.people + town.seen_again(again, Noise()), attributes=attributes)
    assert f1(links, len(again)) > 0.88


def test_a_repeated_column_is_not_counted_twice(town):
    sources = town.sample(0.4), town.seen_again(town.sample(0.4), Noise())
    links, model = linked(
        *sources,
        attributes=ATTRIBUTES | {"whole": "name"},
        more=lambda person: {"whole": f"{person.last_name}, {person.first_name}"},
    )
    assert model.training["repeats"] == {"whole": ["first_name", "last_name"]}
    assert not model.attributes["whole"].counts
    plain_links, plain = linked(*sources)
    assert model.attributes["last_name"].levels[1].weight == pytest.approx(
        plain.attributes["last_name"].levels[1].weight, abs=1
    )
    assert len({*links} ^ {*plain_links}) <= 2


def test_a_date_of_entry_is_not_taken_for_a_birth_date(town):
    draw, again = random.Random(2), town.sample(0.1)
    links, _ = linked(
        town.people + town.seen_again(again, Noise(moved=0)),
        attributes={k: v for k, v in ATTRIBUTES.items() if k != "birth"} | {"entered": "date"},
        more=lambda _: {
            "entered": f"{draw.randint(2001, 2020)}-0{draw.randint(1, 9)}-1{draw.randint(0, 9)}"
        },
    )
    assert f1(links, len(again)) > 0.88


def test_a_thousand_records_of_one_person_are_one_entity(town):
    typing_only = Noise(moved=0, married=0, blank=0)
    copies = [town.seen_again(town.people[:1], typing_only)[0] for _ in range(999)]
    with untrained(town.people + copies) as job:
        job.run_to("resolve")
        assert job.metrics()["ab", "resolve", "clusters", "largest"] == 1000


def test_labels_decide_what_the_data_cannot(town):
    """Nobody moves, so pairs that differ only in the first name may be twins or not."""
    renamed = [replace(each, first_name="qq" + each.first_name[::-1]) for each in town.people[:60]]
    people = town.people + renamed + town.seen_again(town.people[60:260], Noise(moved=0))

    def others_linked(table):
        with untrained(people) as job:
            job.run_to("identify")
            job.engine.execute(
                f"INSERT INTO tmp_ab_{table} BY NAME SELECT min(record_key) AS left_record, "
                "max(record_key) AS right_record FROM tmp_a_ids "
                "GROUP BY split_part(id, '_', 1) HAVING split_part(id, '_', 1)::INT < 30"
            )
            return sum(30 <= one == other < 60 for one, other in links_of(job))

    assert others_linked("cannot_link") == 0
    assert others_linked("known") == 30


def test_twins_with_two_records_each_stay_apart(town):
    twins = [
        replace(each, entity=9000 + each.entity, first_name="qq" + each.first_name[::-1])
        for each in town.people[:30]
    ]
    again = town.seen_again(town.people[30:1200], Noise(moved=0.2))
    links, _ = linked(town.people + town.people[:30] + twins * 2 + again)
    assert [ends for ends in links if ends[0] < 9000 <= ends[1]] == []
    assert sum(one == other >= 9000 for one, other in links) == 30


def test_sons_are_not_linked_to_fathers_of_the_same_name(town):
    fathers, rest = town.people[:40], town.people[40:]
    sons = [
        replace(each, entity=9000, birth=f"{int(each.birth[:4]) + 30}-{n % 9 + 1:02}-{n % 19 + 10}")
        for n, each in enumerate(fathers)
    ]
    links, _ = linked(fathers + rest[:2000], sons + town.seen_again(rest[500:], Noise(moved=0.2)))
    assert sum(other == 9000 for _, other in links) <= 1
    assert f1(links, 1500) > 0.98


def test_a_kind_of_difference_is_learned_though_few_links_agree_exactly(town):
    """Nearly every duplicate has two digits of its year transposed, and mistyped names."""
    again = [
        replace(each, birth=each.birth[:2] + each.birth[3:1:-1] + each.birth[4:])
        for each in town.sample(0.3)
    ]
    names = {"first_name": "name", "last_name": "name"}
    birth = {"type": "date", "compare": ["year_month", "month_day+anagram", "month_day", "year"]}
    again = town.seen_again(again, Noise(typo=0.15, blank=0))
    links, _ = linked(town.people + again, attributes=names | {"birth": birth})
    assert f1(links, len(again)) > 0.95


def described(people, seed):
    """One text for each, in which words are dropped, shuffled and mistyped."""
    draw = random.Random(seed)

    def text(person):
        words = [person.first_name, person.last_name, *person.address.split(), person.city]
        words = [word[1:] if draw.random() < 0.1 else word for word in words]
        return " ".join(draw.sample(words, len(words))) + draw.choice([" ltd", " inc", ""])

    return [replace(each, address=text(each)) for each in people]


@pytest.mark.parametrize("common", [0, 150, 400])
def test_things_are_linked_on_one_text_that_never_agrees_exactly(town, common):
    alone = list({each.address: each for each in town.people}.values())
    left, right = described(alone[:400], 1), described(alone[400 - common :][:400], 2)
    ladder = {"type": "text", "compare": [f"similar:{n / 10}" for n in range(9, 0, -1)]}
    links, _ = linked(left, right, attributes={"address": ladder})
    assert f1(links, common) > 0.97 if common else links == []


@pytest.mark.parametrize("files", [1, 2])
def test_five_rows_work(town, files):
    people = town.people[::500]
    sources = [people[:4] + people[:1]] if files == 1 else [people, people[:2] + town.people[-3:]]
    assert linked(*sources)[0] == [(0, 0), (500, 500)][:files]


def test_a_file_linked_to_its_own_copy_is_linked_whole(town):
    people = list({each.last_name: each for each in town.people}.values())
    links, _ = linked(people, people, attributes={"last_name": "text"})
    assert links == sorted((each.entity, each.entity) for each in people)


def test_partial_dates_keep_what_they_have():
    rows = [
        dict(zip("ymd", text.split("-"), strict=True))
        for text in ["1985-7-", "-5-13", "1946-15-21", "1985--", "0-0-0", "9999-99-99", "1990-1-2"]
    ]
    column = {"from": ["y", "m", "d"], "join": "-", "format": "%Y-%m-%d"}
    kept = ["1985-07-00", "0000-05-13", "1946-15-21", "1985-00-00", None, None, "1990-01-02"]
    assert cleaned(rows, "date", column | {"partial": True})[0] == kept
    assert cleaned(rows, "date", column)[0] == [None] * 6 + kept[-1:]


BARE = {name: ATTRIBUTES[name] for name in ("first_name", "last_name", "sex", "birth")}


def test_twins_stay_apart_in_a_file_without_addresses(town):
    twins = [
        replace(each, entity=9000 + each.entity, first_name="qq" + each.first_name[::-1])
        for each in town.people[:50]
    ]
    again = town.seen_again(town.people[50:650], Noise())
    links, _ = linked(town.people + twins + again, attributes=BARE)
    assert [ends for ends in links if ends[1] >= 9000] == []
    assert f1(links, len(again)) > 0.95


def test_nicknames_in_one_file_are_not_taken_for_twins(town):
    again = town.sample(0.3)
    links, _ = linked(town.people + town.seen_again(again, Noise(nickname=0.3)))
    assert f1(links, len(again)) > 0.96


def test_a_crowd_that_has_only_a_made_up_name_is_not_one_person(town):
    blank = dict.fromkeys(("birth", "address", "postcode", "city"), "")
    crowd = [
        replace(each, entity=9000 + number, first_name="donald", last_name="duck", **blank)
        for number, each in enumerate(town.people[:60])
    ]
    again = town.seen_again(town.people[:400], Noise())
    links, _ = linked(town.people[:900] + crowd + again)
    assert [ends for ends in links if ends[1] >= 9000] == []
    assert f1(links, len(again)) > 0.97


def test_two_surveys_of_different_people_have_no_link(town):
    """The answers depend on each other, so equal rows are far commoner than chance suggests."""
    draw = random.Random(3)

    def answers(person):
        kind = draw.randrange(4)
        return {"year": person.birth[:4]} | {
            f"q{n}": (kind + n) % 4 if draw.random() < 0.8 else draw.randrange(4) for n in range(7)
        }

    attributes = {"year": "number"} | {f"q{n}": "category" for n in range(7)}
    links, model = linked(town.people[::2], town.people[1::2], attributes=attributes, more=answers)
    assert links == []
    assert model.training["doubts"]


def test_a_short_list_is_found_in_a_long_one_that_spells_it_otherwise(town):
    people = list({each.last_name: each for each in town.people}.values())[:400]
    short = [replace(each, address=f"{each.last_name} national park") for each in people[:60]]
    long = [replace(each, address=f"{each.last_name} np") for each in people[15:]]
    ladder = {"type": "text", "compare": [f"similar:{n / 20}" for n in range(18, 1, -1)]}
    assert f1(linked(short, long, attributes={"address": ladder})[0], 45) > 0.7


def catalogue(count, seed):
    """Offers of products in series, whose titles differ in little but the model number."""
    draw, products = random.Random(seed), {}
    while len(products) < count:
        brand = draw.choice(["Acme", "Borealis", "Corvus", "Delta", "Evex", "Fulmar"])
        kind = draw.choice(["speaker", "laser printer", "router", "dishwasher", "hard drive"])
        series, base = "".join(draw.choices("BCDFGHKLMPRTX", k=2)), draw.randrange(10, 900) * 10
        for step in draw.sample(range(0, 50, 5), draw.randint(1, 4)):
            products[brand, series, base + step] = kind

    def offer(product):
        brand, series, number = product
        extras = draw.sample(["wireless", "compact", "black", "new", "slim"], draw.randint(0, 2))
        model = f"{series}{draw.choice(['-', '', ' '])}{number}"
        return " ".join([brand, *draw.sample([model, products[product], *extras], 2 + len(extras))])

    shuffled = draw.sample(sorted(products), count)
    return lambda numbers: [(number, offer(shuffled[number])) for number in numbers]


@pytest.mark.parametrize("common", [0, 90])
def test_a_few_products_are_found_among_many_of_their_series(tmp_path, common):
    offers = catalogue(1200, seed=1)
    for name, numbers in {"a": range(200), "b": range(200 - common, 1200 - common)}.items():
        rows = "".join(f"{number},{title}\n" for number, title in offers(numbers))
        (tmp_path / f"{name}.csv").write_text("id,title\n" + rows)
    out = tmp_path / "links.csv"
    link_files([tmp_path / "a.csv", tmp_path / "b.csv"], Hints(), Outputs([out]), Silent())
    links = [line.split(",")[:2] for line in out.read_text().splitlines()[1:]]
    assert f1(links, common) > 0.9 if common else links == []


def test_a_thing_is_linked_to_each_of_its_records_in_the_other_file(town):
    alone = list({each.address: each for each in town.people}.values())[:400]
    again = [each for seed in (2, 3, 4) for each in described(alone[100:], seed)]
    ladder = {"type": "text", "compare": [f"similar:{n / 10}" for n in range(9, 0, -1)]}
    sources = described(alone[:300], 1), again
    links, _ = linked(*sources, attributes={"address": ladder}, duplicates="b")
    assert f1(links, 600) > 0.97


def test_a_column_that_recurs_over_the_years_is_not_one_work(town):
    draw, words = random.Random(4), town.surnames
    works = [(" ".join(draw.sample(words, 6)), draw.choice(words), n % 15) for n in range(900)]
    works += [(f"{words[n % 2]} notes", words[n % 2 + n // 24 * 2], n // 8) for n in range(90)]

    def work(person):
        title, author, year = works[person.entity]
        venue = draw.choice("ABCDE") if person.entity < 900 else "A"
        return {"title": title, "author": author, "year": 1990 + year, "venue": venue}

    year = {"type": "number", "compare": ["distance:1", "distance:2", "distance:5"]}
    attributes = {"title": "text", "author": "text", "year": year, "venue": "category"}
    links, _ = linked(town.people[:990], attributes=attributes, more=work)
    assert [ends for ends in links if works[ends[0]] != works[ends[1]]] == []


def test_one_file_of_things_that_never_agree_exactly_is_doubted(town):
    alone = list({each.address: each for each in town.people}.values())[:600]
    links, model = linked(
        described(alone, 1) + described(alone[:200], 2), attributes={"address": "text"}
    )
    assert links
    assert "variants" in model.training["doubts"][-1]


def test_a_firm_that_has_moved_within_its_town_is_found(town):
    homes = list({each.address: each for each in town.people}.values())[:800]
    firms = [
        replace(each, last_name=name) for each, name in zip(homes, town.surnames, strict=False)
    ]
    moved = [replace(each, address=f"9 {each.first_name} quay") for each in firms[:40]]
    attributes = {"last_name": "organisation", "address": "address", "postcode": "code"}
    links, _ = linked(firms + moved + firms[40:200], attributes=attributes)
    assert f1(links, 200) > 0.97


def test_two_films_of_one_director_and_year_are_not_one_person(town):
    draw, words = random.Random(6), town.surnames
    films = [
        {"title": " ".join(draw.sample(words, 3)), "year": draw.randrange(1990, 2010)}
        | {"director": " ".join(words[int(100 * draw.random() ** 2) :][:2])}
        for _ in range(1000)
    ]
    links, _ = linked(
        town.people[:1000] + town.people[:100],
        attributes={"title": "text", "director": "name", "year": "number"},
        more=lambda person: films[person.entity],
    )
    assert links == [(number, number) for number in range(100)]


NEAR_BY_THE_COMMONER = {
    "first_name": {"type": "name", "rarity": "commoner"},
    "last_name": {"type": "name", "rarity": "commoner"},
    "birth": {"type": "date", "rarity": "commoner"},
}


def test_a_near_value_is_never_worth_more_than_a_copy_of_either(town):
    """Slips mark the links here, and an equal name more often a namesake."""
    again = town.seen_again(town.sample(0.3), Noise(typo=0.7, blank=0))
    links, model = linked(town.people + again, attributes=NEAR_BY_THE_COMMONER)
    assert f1(links, len(again)) > 0.85
    for attribute in model.attributes.values():
        missing, equal, *near, differs = attribute.levels
        for commoner, rarer in combinations_with_replacement(range(21), 2):
            least = min(equal.at(commoner), equal.at(rarer))
            assert least >= max(missing.at(0), missing.at(1), differs.at(rarer))
            assert all(differs.at(rarer) <= each.at(commoner) <= least for each in near)
    _, equal, slip, *_ = model.attributes["last_name"].levels
    assert slip.at(9) > equal.at(3)


def test_a_model_is_refused_if_another_rarity_counts_now(town):
    model = linked(town.people[:300], attributes=NEAR_BY_THE_COMMONER)[1]
    usual = {name: each["type"] for name, each in NEAR_BY_THE_COMMONER.items()}
    with (
        untrained(town.people[:300], attributes=usual) as job,
        pytest.raises(Refusal, match="other"),
    ):
        model.check_fits(job.plan.pairs["ab"])


@pytest.mark.parametrize("own_names", [True, False])
def test_a_small_country_counts_for_less_if_it_has_names_of_its_own(town, own_names):
    draw, people = random.Random(7), []
    for person in town.people:
        country = max(draw.randrange(-12, 8), 0)
        start = 8 * country * own_names
        names = (draw.choice(words[start:][:8]) for words in (town.given["F"], town.surnames))
        people.append(replace(person, first_name=next(names), last_name=next(names), city=country))
    attributes = NEAR_BY_THE_COMMONER | {"city": "category"}
    model = linked(people + people[:300], attributes=attributes)[1]
    slope = model.attributes["city"].levels[1].slope
    assert slope < -0.2 if own_names else slope == 0


def test_labels_that_show_no_fault_leave_the_weights_alone(town):
    people = town.people + town.seen_again(town.people[:400], Noise())
    with untrained(people) as job:
        job.run_to("identify")
        job.engine.execute(
            "INSERT INTO tmp_ab_known BY NAME SELECT min(record_key) AS left_record, "
            "max(record_key) AS right_record FROM tmp_a_ids "
            "GROUP BY split_part(id, '_', 1) HAVING split_part(id, '_', 1)::INT < 50"
        )
        links_of(job)
        labelled = job.models["ab"]
    assert labelled.training["labels"] > 40
    assert not labelled.training["labels_heeded"]
    assert labelled.attributes == linked(people)[1].attributes
