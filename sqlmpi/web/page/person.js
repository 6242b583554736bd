const LINKED_BY = { identifier: "a shared identifier", verdict: "a reviewer's decision" };
const LEVELS = { equal: "same", near: "similar", differs: "different", missing: "missing" };
const splitRecord = (text) => text.match(/^([^:]*):(.*)$/s).slice(1);
const alike = (one, other) => one.localeCompare(other, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;

function explanation(records, found) {
  const [one, other] = found.entities;
  return el("section.card", {},
    el(`h2.${found.together ? "good" : "bad"}`, {}, found.together ? ["One person: ", personLink(one)] : ["Two people: ", personLink(one), " and ", personLink(other)]),
    found.reasons.slice(1).map((reason) => el("p.reason", {}, plainly(reason))),
    el("table.records.explained", {},
      el("thead", {}, el("tr", {}, el("td"), records.map(([source, id]) => el("th", {}, el("b", {}, source), el("small.id", { title: id }, id))), el("td"))),
      el("tbody", {}, found.comparison.map((row) => el("tr", {}, el("th", { scope: "row" }, words(row.attribute)),
        el("td", {}, valueText(row.left)), el("td", {}, valueText(row.right)),
        el("th", {}, el(`span.level.${row.agreement ?? "missing"}`, {}, LEVELS[row.agreement] ?? "not compared")))))));
}

const explainIn = (box, records) =>
  answerIn(box, "Reading the two records.", async () => explanation(records, await api("people/explain", { records })));

function explainPage(page) {
  loadInto(page, "the register", peopleForm(), ({ sources }) => {
    const results = el("div", { role: "status" });
    const sides = [0, 1].map((side) => [
      el("select", {}, sources.map(([name], place) => el("option", { selected: place === side }, name))),
      el("input", { required: true, autocomplete: "off", spellcheck: false })]);
    const ask = () => explainIn(results, sides.map(([source, id]) => [source.value, id.value.trim()]));
    return el("div", {}, heading("Why are two records one person, or two?", "Without their ids, find the person and tick two records."),
      el("form.card", { onsubmit: submitted(ask) },
        sides.map(([source, id], side) => el("div.fields.wide", {},
          el("label", {}, `${side ? "Second" : "First"} source`, source), el("label", {}, `${side ? "Second" : "First"} id`, id))),
        el("p.buttons", {}, el("button.primary", {}, "Explain"))), results);
  });
}

// The records that the person had in one year, side by side. What differs from the best value is marked.
function recordsOfYear(person, year, ticked, changed) {
  const then = person.records.map((record) => ({ record, ...record.years.find((each) => each.year === year) })).filter((each) => each.values);
  const names = Object.keys(person.golden).filter((name) => then.some((each) => each.values[name] != null));
  const head = ({ record, present, entity }) => el("th", { scope: "col" },
    el("label", {}, el("input", { type: "checkbox", checked: ticked.has(record), onchange: () => (ticked.delete(record) || ticked.add(record), changed()) }),
      " ", el("b", {}, record.source)),
    el("small.id", { title: record.id }, record.id),
    !present && el("small.warn", {}, `not in the file of ${year}`),
    entity !== person.entity && el("small.warn", {}, `then person ${entity}`));
  const cell = (value, best) => el("td", {}, value == null ? el("span.soft", {}, "–") : best && !alike(value, best) ? brief(value, el("mark", {}, value)) : brief(value));
  const table = el("table.records.held", {},
    el("thead", {}, el("tr", {}, el("td"), then.map(head))),
    el("tbody", {}, names.map((name) => el("tr", {}, el("th", { scope: "row" }, words(name)),
      then.map((each) => cell(each.values[name], person.golden[name]))))));
  table.style.minWidth = `${84 + 128 * then.length}px`;
  return table;
}

function recordsCard(person) {
  const { entity, records } = person;
  const years = [...new Set(records.flatMap((record) => record.years.map((each) => each.year)))].sort();
  const [ticked, table, choices, hint] = [new Set(), el("div.scrolls"), el("div.actions.end"), el("span.soft")];
  const chosen = (some = [...ticked]) => some.map((record) => [record.source, record.id]);
  const why = (pair) => {
    const box = el("div");
    dialog("Why?", box).closer.textContent = "Close";
    explainIn(box, pair);
  };
  const whyNot = () => choosePerson("Why is this not the same person as…", entity, (other) => api("people/show", { person: other })
    .then((theirs) => why(chosen([[...ticked][0] ?? records[0], theirs.records[0]])), (error) => complain(error.message)));
  const tools = [
    [() => ticked.size > 0, "Move to another person", () => choosePerson("Move them to whom?", entity, (other) => correct("move", `Move to person ${other}`, { records: chosen(), other }))],
    [() => ticked.size > 0 && ticked.size < records.length, "Split off as a new person", () => correct("split", "Split off as a new person", { records: chosen() })],
    [() => ticked.size === 2, "Why together?", () => why(chosen())],
    [() => ticked.size < 2, "Why not with someone else?", whyNot],
  ].map(([fits, label, onclick]) => [fits, el("button", { onclick }, label)]);
  const changed = () => {
    for (const [fits, button] of tools) button.disabled = !fits();
    hint.textContent = ticked.size ? `${ticked.size} ticked` : "Tick the records that do not belong here.";
  };
  const showYear = (year) => {
    table.replaceChildren(recordsOfYear(person, year, ticked, changed));
    redraw(choices, year, () => years.length > 1 && years.map((each) =>
      el("button", { id: `year-${each}`, ariaPressed: String(each === year), onclick: () => showYear(each) }, each)));
  };
  showYear(years.at(-1));
  changed();
  return el("section.card", { ariaLabel: "Records" },
    el("div.title", {}, el("h2", {}, "Records"), el("span.soft", {}, "Values that differ from the best are marked."), choices),
    table, el("p.buttons", {}, tools.map(([, button]) => button), hint));
}

function personView(person) {
  const { entity, golden, links, history } = person;
  const merge = () => choosePerson("Merge with whom?", entity, (other) => correct("merge", `Merge person ${other} into person ${entity}`, { entity, other }));
  const link = (each) => el("li", {}, el("div", {}, recordName(splitRecord(each.left)), " and ", recordName(splitRecord(each.right)),
    el("small.soft", {}, `by ${LINKED_BY[each.method] ?? "their likeness"}`, each.method !== "verdict" && each.probability != null && `, ${chance(each.probability)} likely`, each.year > 0 && `, in ${each.year}`)));
  const event = (each) => el("li", {}, el("div", {}, plainly(each.text),
    el("small.soft", {}, [/T\d/.test(each.when) ? moment(each.when) : each.when, each.by, each.reason].filter(Boolean).join(" · "))),
    each.correction != null && person.undoable.includes(each.correction) && undoButton(each.correction));
  const list = (title, rows, none) => el("section.card", { ariaLabel: title }, el("h2", {}, title), rows.length ? el("ul.hits", {}, rows) : el("p.soft", {}, none));
  return el("div", {}, takeNews(),
    el("div.title", {}, el("h1", {}, `Person ${entity}`),
      el("span.soft", {}, person.resident ? "Resident" : "Not resident", person.year > 0 && ` in ${person.year}`, person.decided_by && `: ${person.decided_by}`),
      el("div.actions.end", {}, el("button", { onclick: merge }, "Merge with another person"),
        el("button.non_match", { onclick: () => correct("erase", `Erase person ${entity}`, { entity }) }, "Erase"))),
    person.asked != null && el("p.line.warn", {}, `Person ${person.asked} has become part of this one.`),
    el("section.card", { ariaLabel: "Best values" }, el("h2", {}, "Best values"), el("dl.figures.golden", {},
      Object.entries(golden).filter(([, value]) => value != null).map(([name, value]) => figure(words(name), brief(value), person.golden_sources[name] && `from ${person.golden_sources[name]}`)))),
    recordsCard(person),
    el("div.halves", {}, list("What links them", links.map(link), person.records.length > 1 ? "No link is on record." : "There is only one record."),
      list("History", history.map(event), "No merge, split or verdict.")));
}

function personPage(page) {
  if (history.state?.entity == null) return peoplePage(page);
  loadInto(page, "that person", api("people/show", { person: history.state.entity }), personView);
}
