"""From records to entities: identifiers, pairs with rules of their own, searches and verdicts."""

import math
from dataclasses import replace
from typing import Any

from sqlmpi.db.script import Joins
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.register import NAME
from sqlmpi.steps.blocks import STREAM_SAMPLED, Stream, sample_of, stream_past
from sqlmpi.steps.match import match
from sqlmpi.steps.metrics import measure
from sqlmpi.steps.register.entities import Entities
from sqlmpi.steps.resolve import LEAST, resolve, weigh_rivals
from sqlmpi.steps.values import describe_values
from sqlmpi.steps.verdicts import standing

MOST_HOLDERS = 50  # of an identifier that is no record's id
SELDOM = (
    100  # a source that meets the hub in fewer than one entity in so many is not searched there
)
EM_ROUNDS = 4
# In thousandths of a logit:
CERTAIN, RIVAL = 8000, -1000  # a link stands at once, unless it has a rival
SHORT = 10_000  # a pair is dropped if its weight falls this far short of singling out one entity
EVIDENCE: dict[str, Any] = {
    "bonus": 4000,  # for a shared identifier, or last year's link
    "clash": 5000,  # against different identifiers of one kind
    "unusual": 2300,  # against each source that would hold the person twice
}
VOUCHED = 5000  # the most that last year's link is worth by itself, so that a strong rival can win
MARGIN = 2000  # by which a record must be more like a judged one, to move with it


def identify(entities: Entities) -> None:
    """Makes `members`, from what is carried over and from the identifiers."""
    tables, script, register = entities.tables, entities.tables.script, entities.tables.register
    describe_values(script, register.pair)
    tables.create("identify/changed")
    entities.offer("identify/versions")
    entities.compared("identify/reissued")
    tables.create("verdicts/heeded", joins=Joins.WRITTEN, standing=standing(script))
    tables.create("verdicts/verdicts")
    tables.create("verdicts/judged")
    _share_identifiers(entities)
    tables.create("identify/loosened")
    tables.create("identify/apart", "identified_apart")
    _offer_pairs(entities, tables.create("identify/doubtful"))
    entities.compared("identify/contested")
    tables.create("identify/distrusted", most=MOST_HOLDERS)
    tables.create("identify/contradicted", "aside")
    tables.create("identify/suggested")
    counts = {"method": "label", "links": "big", "false_millionths": "big"}
    tables.empty("made", "The links of each method.", counts)
    kept = {"left_record": "int", "right_record": "int", "method": "label", "logit": "int"}
    tables.empty("kept", "The links that needed more than an identifier.", kept)
    kinds = dict.fromkeys(("one_kind", "other_kind", "links"), "big")
    tables.empty("settled", "The links between each two kinds of entity.", kinds)
    tables.create("identify/links")
    tables.create("identify/sharing")
    tables.drop("identified", "identified_apart", "named")
    entities.merge(tables.create("identify/start"), modelled=False)
    tables.drop("start")
    for pair in _precise(entities):
        left, right = register.ends(pair)
        tables.create("search/pair_sure", f"{pair.name}_links", pair=pair, left=left, right=right)


def run_pairs(entities: Entities) -> None:
    """A pair with rules of its own runs its match and resolve stages on its open records."""
    tables, script = entities.tables, entities.tables.script
    if not entities.scoring.own_runs:
        return
    couple = {"left_record": "int", "right_record": "int"}
    columns = couple | {"logit": "int", "method": "label", "status": "label"}
    outcomes = tables.empty("pair_outcomes", "What the pairs' own runs decide.", columns)
    for whole in entities.scoring.own_runs:
        script.section(f"Match {whole.name}")
        before, model = set(script.scratch), entities.scoring.models[whole.name]
        left, right = (_open_side(entities, whole, side) for side in whole.sides)
        pair = replace(whole, left=left, right=right)
        describe_values(script, pair)
        known = {"left_record": "key", "right_record": "key", "method": "label"}
        about = "Its identifier links are already made."
        script.create(
            script.tmp(pair.name, "known"), "register/empty.sql", sentence=about, columns=known
        )
        cannot_link = script.tmp(pair.name, "cannot_link")
        script.create(cannot_link, "register/pairs/cannot_link.sql", **tables.values())
        match(script, pair, model)
        resolve(script, pair, model)
        tables.insert(outcomes, "pairs/outcome", pair=pair, certain=CERTAIN)
        script.drop_all_but(before)
    script.section("Join the pairs' links")
    tables.insert(tables.own("suggested"), "pairs/open")
    tables.insert(tables.own("aside"), "pairs/for_review")
    tables.create("pairs/links")
    entities.merge()


def search_strictly(entities: Entities) -> None:
    """The strictest pass places most records, which makes the loose ones affordable."""
    tables, pairs = entities.tables, entities.tables.register.plan.pairs.values()
    sample_of(tables.script, tables.own("records"), tables.own("sample"), tables.register.pair)
    _offer_pairs(entities, tables.own("suggested"))
    entities.scored("search/suggested", "suggested_weights")
    _search(entities, Stream(tables.register.pair, "strict", entities.scoring.strict, False))
    tables.again("search/contenders")
    tables.view("search/evidence", whole=False, **EVIDENCE)
    _estimate_odds(entities)
    asked = [pair.spec.precision or pair.spec.threshold for pair in pairs]
    asked.append(tables.register.pair.spec.threshold)
    certain = max(CERTAIN, *(round(1000 * math.log(each / (1 - each))) for each in asked))
    tables.create("search/certain", "links", certain=certain, rival=RIVAL)
    tables.drop("evidence", "odds", "contenders", "weights")
    entities.merge()


def search_loosely(entities: Entities) -> None:
    """Makes `weights`, which `decide` reads."""
    tables = entities.tables
    _search(entities, Stream(tables.register.pair, "loose", entities.scoring.loose, True))
    if tables.register.grouped:
        tables.create("search/mix", one_in=STREAM_SAMPLED)
        tables.create("search/shifts", scorers=entities.scoring.scorers)


def decide(entities: Entities, leading: bool) -> None:
    """Links whole entities. `leading` keeps to those that join a source that pairs lead to."""
    tables, script = entities.tables, entities.tables.script
    if not leading:
        tables.create("search/kinds")
    tables.again("search/contenders")
    tables.create("search/couples", leading=leading)
    entities.judge(tables.own("members"))
    entities.offer("search/best_values")
    entities.scored("search/whole_weights")
    tables.create("search/evidence", whole=True, **EVIDENCE)
    _estimate_odds(entities)
    logits = tables.create("search/logits", least=LEAST)
    tables.create("search/outcome", decided=weigh_rivals(script, tables.register.pair, logits))
    floors = {pair.name: _floor(entities, pair) for pair in _precise(entities)}
    tables.create("search/links", floors=floors)
    if not leading:
        tables.insert(tables.own("aside"), "search/for_review")
    tables.drop("evidence", "odds", "outcome")
    entities.merge()


def obey_verdicts(entities: Entities) -> None:
    """A verdict of `match` comes after the other links, so that it moves no more than it must."""
    tables = entities.tables
    tables.create("verdicts/unsettled")
    _offer_pairs(entities, tables.create("verdicts/companions"))
    entities.scored("verdicts/links", margin=MARGIN, bonus=EVIDENCE["bonus"])
    entities.place(tables.view("verdicts/dissolved"))
    entities.merge(modelled=False)


def _share_identifiers(entities: Entities) -> None:
    tables = entities.tables
    columns = dict.fromkeys(("left_record", "right_record"), "int")
    columns |= dict.fromkeys(("left_carried", "right_carried"), "big")
    columns |= dict.fromkeys(("agreements", "doubtful", "identifier_no"), "small")
    about = "The records that share an identifier."
    identified = tables.empty("identified", about, columns | {"unissued": "key"})
    for number, (name, issuer) in enumerate(tables.register.identifiers.items(), 1):
        given = {"name": name, "number": number, "issuer": issuer.number if issuer else -1}
        tables.insert(identified, "identify/issued", **given)
    tables.create("identify/unissued")
    tables.insert(identified, "identify/among_holders", most=MOST_HOLDERS)


def _offer_pairs(entities: Entities, pairs: str) -> None:
    entities.tables.create("named", pairs=pairs)
    entities.offer("given_pairs", pairs=pairs)


def _open_side(entities: Entities, pair: PairPlan, side: Side) -> Side:
    tables, ends = entities.tables, entities.tables.register.ends(pair)
    member, other = ends if side.name == "left" else ends[::-1]
    taken = not pair.dedupe and (not other.duplicates or side.name == "right")
    name = f"{pair.name}_{member.name}"
    if tables.own(name) not in tables.script.scratch:
        taken_by = other if taken else None
        tables.create("pairs/side", name, pair=pair, side=side, member=member, taken_by=taken_by)
    return replace(side, records=tables.own(name))


def _search(entities: Entities, stream: Stream) -> None:
    tables, script = entities.tables, entities.tables.script
    tables.create("search/kinds")
    limits = tables.again("search/limits", seldom=SELDOM)
    searched = (tables.create if stream.screened else tables.view)("search/searched")
    seekers = tables.create("search/unplaced", joins=Joins.SIDES, loosely=stream.screened)
    sides = (seekers, ["label", "barred"]), (searched, ["label", "sources"])
    shelves = tables.again("search/shelves")
    stream_past(script, stream, tables.own("sample"), *sides, shelves, limits)
    figures = ["records", "skipped_records"]
    measure(script, NAME, "search", figures, "match/blocks/stream/figures.sql", stream=stream)
    found = tables.create("search/found", joins=Joins.WRITTEN, stream=stream)
    script.drop(stream.table("shelved"), stream.table("seekers"), seekers, searched)
    _offer_pairs(entities, found)
    entities.scored("search/weights", short=SHORT)
    tables.drop("found", "named")


def _estimate_odds(entities: Entities) -> None:
    tables = entities.tables
    tables.create("search/cells")
    priors = tables.iterate("search/priors", "search/next_priors", EM_ROUNDS)
    tables.create("search/odds", priors=priors, vouched=VOUCHED)


def _precise(entities: Entities) -> list[PairPlan]:
    return [pair for pair in entities.tables.register.plan.pairs.values() if pair.spec.precision]


def _floor(entities: Entities, pair: PairPlan) -> str:
    tables, (left, right) = entities.tables, entities.tables.register.ends(pair)
    links = tables.own(pair.name, "links")
    tables.insert(links, "search/pair_links", pair=pair, left=left, right=right)
    floor = tables.own(pair.name, "floor")
    return tables.script.create(floor, "resolve/precision.sql", pair=pair, links=links)
