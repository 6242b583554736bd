function dialog(title, ...content) {
  const close = el("button.end", { type: "button", onclick: () => node.close() }, "Cancel");
  const node = el("dialog", { ariaLabel: title, onclose: () => node.remove() }, el("div.title", {}, el("h2", {}, title), close), content);
  main.append(node);
  node.showModal();
  return Object.assign(node, { closer: close });
}

async function choosePerson(title, without, then) {
  const box = el("div");
  const node = dialog(title, box);
  await answerIn(box, "One moment.", async () => searchPanel(await peopleForm(), {}, (entity) => (node.close(), then(entity)), "Choose", without));
  box.querySelector("input")?.focus();
}

const CHANGES = { move: "Move the records", split: "Split them off", merge: "Merge the two", undo: "Undo it", erase: "Erase for good" };

// Shows what a change would do, asks why, and makes it. The page then shows the person that it leaves.
function correct(action, title, what) {
  const box = el("div");
  const node = dialog(title, box);
  answerIn(box, "Working out what would change.", async () => {
    const { lines, seen } = await api(`people/${action}/preview`, what);
    const reason = el("input", { required: true, maxLength: 300, autocomplete: "off" });
    const name = el("input", { required: true, maxLength: 100, value: reviewer.value });
    const [trouble, button] = [el("div", { role: "alert" }), el(`button.${action === "erase" ? "danger" : "primary"}`, {}, CHANGES[action])];
    const apply = async () => {
      button.disabled = node.closer.disabled = true;
      await answerIn(trouble, "Saving.", async () => {
        const done = await api(`people/${action}/apply`, { ...what, seen, reason: reason.value, reviewer: name.value });
        sessionStorage.reviewer = reviewer.value = name.value;
        if (action === "erase") for (const each in typed) delete typed[each];
        news = { ...done, lasting: action === "erase" || action === "undo" };
        if (done.entity == null || action === "erase") go("corrections");
        else go("person", { entity: done.entity });
      });
      button.disabled = node.closer.disabled = false;
    };
    setTimeout(() => reason.focus());
    return el("form", { onsubmit: submitted(apply) },
      el("div.preview", {}, lines.map((line) => el("p", {}, plainly(line)))),
      el("div.fields.wide", {}, el("label", {}, action === "erase" ? "Reason, without naming the person" : "Reason", reason), el("label", {}, "Changed by", name)),
      action === "erase" && el("p", {}, el("label.bad", {}, el("input", { type: "checkbox", required: true }), " I understand that this cannot be undone")),
      el("p.buttons", {}, button, el("span.soft", {}, "Nothing has been changed yet.")), trouble);
  });
}

const undoButton = (correction) =>
  el("button", { onclick: () => correct("undo", `Undo correction ${correction}`, { correction }) }, "Undo");

let news; // the outcome of the last change, for the page that follows it
function takeNews() {
  const done = news;
  news = null;
  return done && el("section.card.news", { role: "status" },
    el("div", {}, el("b", {}, "Saved."), done.lines.map((line) => el("p", {}, plainly(line)))), !done.lasting && undoButton(done.correction));
}

function correctionsPage(page) {
  const row = (each) => el("li", {},
    el("div", {}, el("b", {}, `${each.correction}. ${capital(each.action)}`), " ", each.entity != null && personLink(each.entity),
      el("small.soft", {}, `${each.by}, ${moment(each.when)}`), each.reason),
    each.undone ? el("span.soft", {}, "undone") : each.undoable && undoButton(each.correction));
  loadInto(page, "the corrections", api("people/corrections", {}), (all) => el("div", {}, takeNews(), heading("Corrections"),
    all.length ? el("ul.card.hits", {}, all.toSorted((a, b) => b.correction - a.correction).map(row))
      : notice("None yet", "Find a person to move their records, or to split, merge or erase them.")));
}

const PLACED = {
  linked: "joined a person already there", new: "a new person", kept: "changed, and stays with its person",
  unchanged: "already there", "left out": "left out: erased, or excluded by the source's filter",
};
const MOST_PLACED = 200;
function addPage(page) {
  loadInto(page, "the register", peopleForm(), ({ sources }) => {
    const [needs, results] = [el("p.note"), el("div", { role: "status" })];
    const tell = () => (needs.textContent = `The file needs these columns: ${sources[source.selectedIndex][1].join(", ")}.`);
    const source = el("select", { onchange: tell }, sources.map(([name]) => el("option", {}, name)));
    const file = el("input", { type: "file", required: true });
    const add = () => answerIn(results, "Placing the records.", async () => {
      const placed = await api("people/add", { source: source.value }, file.files);
      const outcomes = Object.entries(Object.groupBy(placed, (each) => each.outcome));
      return el("section.card", {},
        el("dl.figures", {}, outcomes.map(([outcome, rows]) => figure(capital(PLACED[outcome] ?? outcome), count(rows.length)))),
        el("ul.hits", {}, placed.toSorted((a, b) => (a.outcome === "unchanged") - (b.outcome === "unchanged")).slice(0, MOST_PLACED).map((each) => el("li", {},
          el("div", {}, recordName([each.source, each.id]), el("small.soft", {}, PLACED[each.outcome] ?? each.outcome,
            each.probability != null && ` · ${chance(each.probability)} likely`)),
          each.entity != null && personLink(each.entity)))),
        placed.length > MOST_PLACED && el("p.note", {}, `These are the first ${MOST_PLACED}.`));
    });
    tell();
    return el("div", {}, heading("Add records", "New or changed records are placed at once. Adding a file twice changes nothing."),
      el("form.card", { onsubmit: submitted(add) },
        el("div.fields.wide", {}, el("label", {}, "They belong to", source), el("label", {}, "File: CSV, Excel or Parquet", file)),
        needs, el("p.buttons", {}, el("button.primary", {}, "Add"))), results);
  });
}
