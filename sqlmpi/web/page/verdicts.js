function verdictRow(row, index, open) {
  const record = ([source, id], side) => el("div", {},
    el("small.soft.id", { title: id }, `${source} ${id}`), row.values?.[side] ?? el("i.soft", {}, "not in this result"));
  return el("li", {},
    el("div", {}, el(`b.${row.verdict}`, {}, ANSWERS[row.verdict]),
      el("small.soft", {}, `${row.reviewer}, ${moment(row.decided_at)}`), row.remark && el("small.warn", {}, row.remark)),
    row.records.map(record),
    el("button", { id: `open-${index}`, disabled: !row.values, onclick: () => open(row, index) }, "Open"));
}

async function verdictsPage(page, name, only) {
  let skip = 0, asked = 0, opened;
  const again = () => ((skip = 0), list());
  const search = el("input.wide", { type: "search", placeholder: "A name, id, reviewer or date", autocomplete: "off", oninput: again });
  const answer = el("select", { onchange: again }, el("option", { value: "" }, "All"),
    Object.entries(ANSWERS).map(([value, label]) => el("option", { value, selected: value === only }, label)));
  const rows = el("div");
  const listing = el("div", {},
    el("div.title", {}, el("h1", {}, "Earlier verdicts"), el("span.soft", {}, name),
      el("a.end", { href: withToken(`/api/${name}/verdicts.csv`) }, "Download all as CSV")),
    el("p.line", {}, el("label", {}, "Search ", search), el("label", {}, "Verdict ", answer)), rows);

  async function back() {
    main.replaceChildren(listing);
    await list();
    document.getElementById(`open-${opened}`)?.focus();
  }

  const view = judging(page, name, "verdicts", {
    top: (state) => [
      el("div.title", {}, question(state), el("button.end", { id: "back", onclick: back }, "Back to the list")),
      dueLine(state, name)],
  });

  async function open(row, index) {
    opened = index;
    await view.send("open", { records: row.records });
    if (!document.getElementById("problem").hidden) return;
    main.replaceChildren(view.node);
    document.getElementById("back").focus();
  }

  function pages(found) {
    const turn = (label, to) => el("button", { id: label, disabled: to < 0 || to >= found.found, onclick: () => ((skip = to), list()) }, label);
    return el("p.line", {}, el("span.soft", { id: "tally" }, `${count(skip + 1)} to ${count(skip + found.rows.length)} of ${count(found.found)}`),
      found.found > found.page && [turn("Newer", skip - found.page), turn("Older", skip + found.page)]);
  }

  async function list() {
    const turn = ++asked;
    const found = await api(`${name}/verdicts/list`, { search: search.value, verdict: answer.value, skip }).catch((error) => complain(error.message));
    if (!found || turn !== asked) return;
    if (skip > 0 && found.rows?.length === 0) return again();
    redraw(rows, found, () => absence(found, name) ?? (found.rows.length
      ? [el("ul.card.verdicts", {}, found.rows.map((row, index) => verdictRow(row, index, open))), pages(found)]
      : notice("No verdicts", search.value || answer.value ? "None fits the search." : "None has been given yet.")));
    if (found.waiting && page.open) await pause(300).then(list);
  }

  await back();
}
