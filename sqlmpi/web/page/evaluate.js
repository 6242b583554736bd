function evaluatePage(page, name) {
  const results = el("div", { role: "status" });
  const [file, partial] = [el("input", { type: "file", multiple: true, required: true }), el("input", { type: "checkbox" })];
  const evaluate = (files) => answerIn(results, "Counting.", async () => {
    await api(`${name}/evaluate`, { partial: partial.checked }, files);
    return el("iframe", { title: "Evaluation", onload: (event) => event.target.scrollIntoView(), src: withToken(`/evaluation/${name}`) });
  });
  const pairs = isRegister(name) ? "left_source, left_id, right_source, right_id" : "left_id, right_id";
  main.replaceChildren(heading("How right is the result?", name),
    el("div.halves", {},
      el("form.card", { onsubmit: submitted(() => evaluate(file.files)) }, el("h2", {}, "By answers that you have"),
        el("div.fields.wide", {}, el("label", {}, "Files of labels", file)),
        el("p.note", {}, `Columns: source, id, entity for true people. Or ${pairs} for true pairs, with match (yes or no) if some are not.`),
        el("p.buttons", {}, el("button.primary", {}, "Evaluate"), el("label", {}, partial, " The true pairs cover only some records"))),
      el("section.card", {}, el("h2", {}, "By the audit"),
        el("p", {}, "Without labels, ", el("a", { href: `#/audit/${name}` }, "check a sample of the links"), " first."),
        el("p.buttons", {}, el("button", { onclick: () => evaluate() }, "Use the audit")))),
    results);
}

const OUTCOMES = {
  added: "Link added", removed: "Link removed", arrived: "New record", departed: "Record gone",
  merged: "Merged", split: "Split", moved: "Regrouped",
};

function changeRow(row, linked) {
  const entity = (number, shown) => (shown ? personLink(+number, number) : String(number));
  const record = ([source, id, values]) => el("div", {}, el("small.soft.id", { title: id }, `${source} ${id}`), values);
  const probability = row.probability_after ?? row.probability_before;
  return el("li", {}, el("div", {}, el("b", {}, OUTCOMES[row.outcome]), probability != null && el("small.soft", {}, `${chance(probability)} likely`)),
    row.records?.map(record) ?? [recordName([row.source, row.id]),
      el("div", {}, row.entity_before != null && ["was in person ", entity(row.entity_before, linked === "before"), row.entity_after != null && ", "],
        row.entity_after != null && ["is in person ", entity(row.entity_after, linked === "after")])]);
}

async function comparePage(page, name) {
  const results = el("div", { role: "status" });
  const year = el("input", { type: "number", min: 1000, max: 9999, ariaLabel: "Year", onfocus: () => (form.other.value = "year") });
  const file = el("input", { type: "file", ariaLabel: "File", onchange: () => (form.other.value = "file") });
  const way = (value, label, ...more) => el("p.line", {}, el("label", {}, el("input", { type: "radio", name: "other", value, checked: value === "year" }), ` ${label}`), more);
  const compare = () => answerIn(results, "Comparing.", async () => {
    const asked = [{ other: form.other.value, year: +year.value }, form.other.value === "file" ? [...file.files] : []];
    const found = await api(`${name}/compare`, ...asked);
    const linked = isRegister(name) && (asked[0].other === "run" ? "before" : "after");
    const save = () => request(`${name}/compare/all`, ...asked).then((response) => response.blob()).then(
      (blob) => el("a", { href: URL.createObjectURL(blob), download: `${name}_changes.csv` }).click(), (error) => complain(error.message));
    return [
      el("section.card", {}, el("h2", {}, `From ${found.before} to ${found.after}`), el("dl.figures", {}, found.counts.map(([label, n]) => figure(plainly(label), count(n))))),
      found.rows.length ? [
        el("p.line", {}, el("span.soft", {}, found.more ? `The first ${found.rows.length} changes` : "Every change"), el("button.end", { onclick: save }, "Download all as CSV")),
        el("ul.card.verdicts", {}, found.rows.map((row) => changeRow(row, linked)))] : notice("No difference", "The two results agree.")];
  });
  const form = el("form.card", { onsubmit: submitted(compare) },
    el("h2", {}, "Compare the present result with"),
    way("year", "that of the year", year), way("file", "an earlier one, saved as a file", file),
    way("run", "what a run would give now, with the latest model, files and verdicts"),
    el("p.buttons", {}, el("button.primary", {}, "Compare"), el("span.soft", {}, "This changes no result.")));
  main.replaceChildren(heading("What has changed?", name), form, results);
  year.value = await api("overview").then((state) => (state.year ? state.year - 1 : ""), () => "");
}
