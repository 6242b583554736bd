const saidBy = (given) => `${ANSWERS[given.verdict]} (${given.reviewer}, ${moment(given.decided_at)})`;
const chance = (p) => (p < 0.01 ? "under 1%" : p > 0.99 ? "over 99%" : percent(p, 0));

function valueCell(pieces, classes) {
  if (!pieces) return el(`td.missing.${classes}`, {}, "missing");
  return el(`td.${classes}`, {}, brief(pieces.map(([text]) => text).join(""), pieces.map(([text, differs]) => (differs ? el("mark", {}, text) : text))));
}

// The first record, then each record that may be the same person. Two of them are shaded.
function recordTable(shown, chosen) {
  const options = shown.options;
  const { facing, faces } = options[chosen];
  // The chosen record is compared with the first column or, if it is its partner's rival, the second.
  const lit = (column) => (column === faces || column === chosen + 1 ? "chosen" : "other");
  const columns = [options[0].facing, ...options.map((option) => option.values)].with(faces, facing);
  const head = (column, [source, id], ...more) => el(`th.${lit(column)}`, { scope: "col" },
    column > 0 && options.length > 1 && el("kbd", {}, column), el("b", {}, source), el("small.id", { title: id }, id), more);
  return el("table.records", {},
    el("thead", {}, el("tr", {},
      el("td"),
      head(0, shown.record),
      options.map((option, index) => head(index + 1, option.record,
        el("small", {}, option.role, option.probability != null && ` · ${chance(option.probability)} likely`),
        option.faces === 1 && el("small", {}, "a candidate for 1"),
        option.verdict && el("small.said", {}, saidBy(option.verdict)))))),
    el("tbody", {}, shown.attributes.map((attribute, row) => el("tr", {},
      el("th", { scope: "row" }, words(attribute)),
      columns.map((values, column) => valueCell(values[row], lit(column)))))));
}

function recordCard(shown, chosen, choose) {
  const choice = (_, index) =>
    el("button", { id: `option-${index}`, ariaPressed: String(index === chosen), onclick: () => choose(index) }, `Record ${index + 1}`);
  return el("section.card", {},
    el("div.choices", {},
      el("span.soft", {}, shown.options.length > 1 ? "Differences are marked. Compare with" : "Differences are marked."),
      shown.options.length > 1 && shown.options.map(choice)),
    recordTable(shown, chosen),
    shown.cleaned && el("p.note", {}, "The original spellings are not at hand, so values are shown as they were compared: without accents or punctuation."));
}

function scoreCard(option) {
  return el("section.card", {},
    el("h2", {}, "What the computer weighed"),
    waterfall(option.terms),
    el("p.note", {}, "Green speaks for one person, red against. Agreeing on a rare value counts for more. ",
      "The odds at the start allow for how many people there are, and for the other records that fit. ",
      option.probability != null && `A total of 0 is an even chance; this pair has ${percent(option.probability)}.`));
}
