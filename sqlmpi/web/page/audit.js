function drawForm(name, label) {
  const size = el("input", { id: "size", type: "number", min: 1, max: 20000, value: 400, required: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    form.replaceChildren(el("progress"));
    try {
      let { job } = await api(`${name}/start/sample`, { size: +size.value });
      while (job.state === "running") ({ job } = await pause(300).then(() => api("overview")));
      if (job.state !== "finished") throw new Error(job.lines.at(-1));
      route();
    } catch (error) {
      form.replaceChildren(...fields, el("p.bad", { role: "alert" }, error.message));
    }
  };
  const fields = [el("label", {}, "Links to check ", size), " ", el("button", {}, label)];
  const form = el("form", { onsubmit }, fields);
  return form;
}

function estimateText(audit) {
  if (!audit.precision) return `The first estimate needs ${count(audit.unseen_strata)} more.`;
  const so = audit.reviewed < audit.drawn ? "So far" : "In all";
  return `${so}, ${percent(audit.precision.estimate, 2)} of the links are right (95% interval ${limits(audit.precision)}).`;
}

function auditPage(page, name) {
  const advice = "With no error in 400, at least 98% of all links are right; with none in 1,600, at least 99.5%.";
  const view = judging(page, name, "audit", {
    top: (state) => [
      el("div.title", {}, question(state, "Audit"), el("span.soft", {}, name),
        state.audit && el("span.soft", { id: "tally" },
          `${count(state.audit.reviewed)} of ${count(state.audit.drawn)} checked, drawn on ${day(state.audit.drawn_at)}`)),
      state.audit && el("div.line", {}, el("span", { id: "estimate" }, estimateText(state.audit)),
        state.case && el("details.end", {}, el("summary", {}, "Start again"), drawForm(name, "Draw a new sample")))],
    end: (state) => (state.needs
      ? notice("How many of the links are right?", `Check a random sample of them to find out. ${advice}`, drawForm(name, "Draw a sample"))
      : notice("The audit is complete", advice, drawForm(name, "Draw a new sample"))),
  });
  main.replaceChildren(view.node);
  view.follow();
}
