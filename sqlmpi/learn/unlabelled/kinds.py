"""The kinds of pair that a file may hold, as far as its attributes say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlmpi.learn.unlabelled.patterns import Patterns, Trait

FILLED, RARE = 0.3, 0.01  # of pairs: those that can compare what is personal; that share a home
YEARS = 0.9  # an attribute with this share of years is as good as a date
DOUBLES = 0.05  # the most twins, or children named after a parent, for each pair in a household
TWINS = 0.1  # the same for each record, where no address shows the households
HOLDERS = 3  # a value that so many strangers hold singles nobody out
CLEARLY = 0.5  # log odds
SINGLING = 0.005  # of pairs, the most that agree on an attribute which singles things out
EXACT = 0.25  # of the links of things, the fewest that agree exactly on the main text
ANSWERS = 8  # the most telling of such attributes get a kind each


@dataclass(frozen=True)
class Kinds:
    """Attributes go by their places."""

    own: list[int]  # what makes a person or thing itself
    lookalikes: list[set[int]]  # for each such kind, what it cannot share; households come first
    doubles: list[int]  # two of a household may be alike in all but one of these
    households: Sequence[int] = (0,)  # the lookalikes that may be those
    twins: float = 0  # for each record, the most that there may be though no household is seen
    commonplace: bool = False  # no value singles a record out, as in a survey without names
    serial: Sequence[int] = ()  # of what is a thing's own: where a near value is its neighbour's
    incidental: Sequence[int] = ()  # these differ as much within a thing as among its namesakes
    variants: bool = False  # the first lookalikes may come as near on the main text as they like

    @property
    def people(self) -> bool:
        return bool(self.doubles)

    def may_come_near(self, kind: int) -> bool:
        """Works of one author have like titles, and namesakes are neighbours for a like date. But
        if the rest came as near as that, nothing would be left to tell them from links."""
        last = kind == len(self.lookalikes) - 1
        return last == self.people or len(self.lookalikes) == 1


def personal_names(traits: list[Trait]) -> list[int]:
    """The first few that most records have. Without any, the records are of things.

    So they are if they have no date, and their one name tells less than a text does: that is the
    director of a film, beside its title.
    """
    filled = [a for a, each in enumerate(traits) if each.column.compared > FILLED]
    names = [a for a in filled if traits[a].family == "name"][:3]
    if len(names) == 1 and all(traits[a].family != "date" for a in filled):
        title = max((each.column.telling for each in traits if each.type == "text"), default=0)
        if title > traits[names[0]].column.telling + CLEARLY:
            return []
    return names


def choose_kinds(patterns: Patterns) -> Kinds:
    traits = patterns.traits
    ranked = sorted(range(len(traits)), key=lambda a: -traits[a].column.telling)
    names = personal_names(traits)
    main = names or [_main_text(traits, ranked)]
    if not names and _commonplace(patterns, main[0]):
        # Records that differ in one answer alone show how often all agree by chance.
        return Kinds(ranked, [{a} for a in ranked[:ANSWERS]], [], commonplace=True)
    dates = (a for a in ranked if traits[a].family == "date" or traits[a].column.years > YEARS)
    born = [a for a in dates if a not in main and _keeps_step(patterns, a, main)][:1]
    particulars = {a for a in ranked if traits[a].family != "category"}
    if not names:
        serial = born + [a for a in ranked if traits[a].type == "model_number" and a not in main]
        # Another work by the same authors, another edition or model, another of the same title.
        incidental = _descriptions(traits, traits[main[0]])
        lookalikes = [*({a} for a in main + serial), particulars - {*main, *incidental}]
        found = [each for each in lookalikes if each]
        return Kinds(main + serial, found, [], serial=serial, incidental=incidental)
    relatives = [{name, *born} for name in names]
    neighbours = [{*names, *born}] * (len(names) > 1)
    namesakes = particulars - {*names} | {*born}
    doubles = [a for a in ranked if traits[a].type in ("name", "generation", "junior") or a in born]
    lookalikes = relatives + neighbours + [namesakes] * bool(namesakes)
    homes = [traits[a].column for a in namesakes - {*born}]
    if any(each.chance < RARE and each.compared > FILLED for each in homes):
        return Kinds(names + born, lookalikes, doubles, range(len(relatives)))
    # With no address, households do not show, but their twins do.
    given = next((a for a in names if "nickname" in traits[a].levels), names[0])
    twins = TWINS * bool(born)
    return Kinds(names + born, lookalikes, [given], [names.index(given)], twins=twins)


def with_variants(patterns: Patterns, kinds: Kinds) -> Kinds:
    """Things of one family, such as the schools of a town, have like texts. But they do not share
    a value that singles a thing out, such as an address."""
    singling = {a for a, each in enumerate(patterns.traits) if each.column.chance < SINGLING}
    barred = {kinds.own[0], *singling} - {*kinds.serial}
    others = [each for each in kinds.lookalikes if each != barred]
    return replace(kinds, lookalikes=[barred, *others], variants=True)


def _main_text(traits: list[Trait], ranked: list[int]) -> int:
    """The title, or else the longer of the two most telling. But a firm may move, and is its name
    rather than its address."""
    if titles := [a for a in ranked if traits[a].title]:
        return titles[0]
    texts = [a for a in ranked[:2] if traits[a].family == "text"] or ranked[:1]
    main = max(texts, key=lambda a: traits[a].column.length)
    filled = (a for a in ranked if traits[a].column.compared > FILLED)
    firms = [a for a in filled if traits[a].type == "organisation"]
    return firms[0] if firms and traits[main].type == "address" else main


def _descriptions(traits: list[Trait], main: Trait) -> list[int]:
    """A firm's longer texts say what it does or who works there, not which of its name it is."""
    if not main.title or main.type != "organisation":
        return []
    texts = (a for a, each in enumerate(traits) if each.type == "text")
    return [a for a in texts if traits[a].column.length > main.column.length]


def _commonplace(patterns: Patterns, a: int) -> bool:
    trait = patterns.traits[a]
    holders = trait.column.chance * patterns.others
    return trait.family in ("category", "number", "date") and holders > HOLDERS


def _keeps_step(patterns: Patterns, date: int, main: list[int]) -> bool:
    """False for such as a date of entry: it differs in many pairs that look like links, more than
    there are children named after a parent, and agrees in hardly any."""
    traits, equal = patterns.traits, patterns.levels == 1
    rare = [a for a, each in enumerate(traits) if each.column.chance < RARE]
    alike = equal[main].all(axis=0) & equal[[a for a in rare if a not in (date, *main)]].any(axis=0)
    seen = patterns.pairs @ (alike & (patterns.levels[date] > 0))
    agreeing = patterns.pairs @ (alike & equal[date])
    few = seen < max(DOUBLES * patterns.records, 2)
    return bool(few or agreeing >= seen * (traits[date].column.chance + 0.1))
