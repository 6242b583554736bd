const figure = (label, value, remark) =>
  el("div", {}, el("dt", {}, label), el("dd", {}, value, remark && el("small.soft", {}, remark)));

const auditFigure = (audit) => figure("Audited precision", audit?.precision ? percent(audit.precision.estimate, 2) : "–",
  audit ? `${count(audit.reviewed)} of ${count(audit.drawn)} drawn on ${day(audit.drawn_at)}` : "no audit yet");

function pairFigures(row) {
  return [
    figure("Links", count(row.links), row.links_before != null && `${count(row.links_before)} the run before`),
    figure("Share linked", row.shares?.map(([source, share]) => el("small", {}, `${percent(share)} of ${source}`)) ?? "–"),
    figure("False links", count(row.estimated_false_links), "estimated"),
    figure("Missed links", count(row.estimated_missed_links), "estimated"),
    auditFigure(row.audit),
    figure("In doubt", count(row.for_review), "pairs left unlinked"),
  ];
}

function approval(row, act, running) {
  const reason = el("input", { id: `reason-${row.name}`, required: true, maxLength: 500 });
  const onsubmit = (event) => {
    event.preventDefault();
    act(`${row.name}/start/approve`, { run: row.stopped.run, reason: reason.value });
  };
  return el("form", { onsubmit },
    el("label", {}, "Reason to go on ", reason), " ", el("button", { disabled: running }, "Approve"));
}

function marks(row, act, running) {
  const stopped = row.stopped;
  return el("ul.marks", {},
    row.failed && el("li.bad", {}, `The run of ${moment(row.failed.at)} failed. ${row.failed.message}`),
    stopped && el("li.bad", {}, `A check stopped the run of ${moment(stopped.started)}, which published nothing.`,
      stopped.failed.map((text) => el("p", {}, text)),
      stopped.failed.length ? approval(row, act, running) : el("p", {}, "It has been approved. Run it again.")),
    row.warnings?.map((text) => el("li.warn", {}, `Warning: ${text}`)),
    row.due?.length > 0 && el("li.due", {}, dueText(row.due)));
}

const COMMANDS = {
  check: "Read the sources and report any fault. Nothing changes.",
  train: "Learn the model again, from the sources and verdicts. The links change at the next run.",
  run: "Link the records, and replace this year's result.",
  register: "Build this year's register from all the sources.",
};

function rowCard(row, act, running) {
  const { name, years, sources } = row;
  const about = sources
    ? sources.map((source) => `${source} ${years?.[source] || ""}`.trim()).join(" × ")
    : Object.values(years ?? {})[0] || "";
  const link = (page, label) => el("a", { id: `${page}-${name}`, href: `#/${page}/${name}` }, label);
  const command = (what, label) =>
    el("button", { id: `${what}-${name}`, title: COMMANDS[what], disabled: running, onclick: () => act(`${name}/start/${what}`) }, label);
  return el("section.card", { ariaLabel: name },
    el("div.title", {},
      el("h2", {}, name), el("span.soft", {}, about),
      el("span.soft", {}, years ? row.started && `Run on ${moment(row.started)}` : "No result"),
      el("div.actions.end", {},
        sources ? [command("check", "Check"), command("train", "Train"), command("run", "Run")] : command("register", "Run"))),
    years && el("dl.figures", {},
      sources ? pairFigures(row) : [figure("People", count(row.entities)), figure("Residents", count(row.residents)), auditFigure(row.audit)],
      figure("Verdicts", el("a", { href: `#/verdicts/${name}` }, count(row.verdicts)), row.unsure > 0 && `${count(row.unsure)} unsure`)),
    marks(row, act, running),
    years && el("p.pages", {}, !sources && link("residents", "Residents"), link("review", "Review doubtful pairs"),
      ["audit", "evaluate", "compare", "report"].map((page) => link(page, capital(page)))));
}

async function overviewPage(page) {
  const [note, job, rows] = [el("span.soft", { role: "status" }), el("div"), el("div")];
  const [clock, log] = [el("span.soft"), el("pre", { role: "log" })];
  const year = el("input", { type: "number", min: 1000, max: 9999, onchange: () => year.reportValidity() && act("year", { year: +year.value }) });
  const yearLabel = el("label.end.soft", { hidden: true }, "Year ", year);
  main.replaceChildren(el("div.title", {}, el("h1", {}, "All pairs"), note, yearLabel), job, rows);

  const act = (path, body = {}) =>
    api(path, body).then((state) => (complain(""), draw(state)), (error) => complain(error.message));

  function jobCard({ title, state }) {
    const running = state === "running";
    return el("section.card", { id: "job" },
      el("div.title", {},
        el("h2", {}, title), el(`b.${{ finished: "good", failed: "bad" }[state] ?? "soft"}`, {}, state), clock,
        running && el("button.end", { onclick: () => act("stop") }, "Stop")),
      running && el("progress"), log);
  }

  function draw(state) {
    const running = state.job?.state === "running";
    redraw(note, [state.problem, state.ready], () => state.problem || (!state.ready && "Reading the database."));
    redraw(rows, [state.rows, state.ready, running], () => state.rows.map((row) => rowCard(row, act, running)));
    redraw(job, [state.job?.title, state.job?.state], () => state.job && jobCard(state.job));
    yearLabel.hidden = !state.year;
    if (document.activeElement !== year) year.value = state.year;
    if (!state.job) return;
    redraw(clock, Math.round(state.job.seconds), () => `${Math.round(state.job.seconds)} s`);
    if (log.textContent !== state.job.lines.join("\n")) {
      log.textContent = state.job.lines.join("\n");
      log.scrollTop = log.scrollHeight;
    }
  }

  while (page.open) {
    await api("overview").then(draw, (error) => page.open && complain(error.message));
    await pause(500);
  }
}
