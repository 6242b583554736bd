const KEYS = { m: "match", n: "non_match", u: "unsure" };
const LOOK = 400; // milliseconds: a click that soon after the pair changed was meant for the last one

// Asks for verdicts on one queue. `around` gives the page's own parts: its top, and its end.
function judging(page, name, kind, around) {
  const [top, shownPair, conflictBox] = [el("div"), el("div"), el("div", { role: "alert" })];
  const status = el("span.soft", { id: "said", role: "status" });
  let state = {}, chosen = 0, busy = false, changedAt = 0;

  // The buttons are made once and never disabled outright, so they keep their place and the focus.
  const button = (key, classes, label) => el(`button.${classes}`, {
    onclick: (event) => event.detail < 2 && (!event.detail || event.timeStamp - changedAt > LOOK) && press(key),
  }, el("kbd", { ariaHidden: "true" }, key.toUpperCase()), label);
  const answers = Object.entries(KEYS).map(([key, verdict]) => button(key, verdict, ANSWERS[verdict]));
  const undo = button("z", "undo", "Undo");
  const node = el("div.judging", {}, top, shownPair, el("div.answers", {}, conflictBox, el("div", {}, answers, undo, status)));
  const keyOf = (shown) => JSON.stringify(shown?.options[0].records);

  function draw() {
    const option = state.case?.options[chosen];
    const { case: shown, saved, undone, ...facts } = state;
    redraw(top, [facts, !shown], () => around.top(state));
    redraw(shownPair, shown ? [shown, chosen] : facts, () => (shown
      ? el(`div.sides.${option.terms?.length ? "" : "alone"}`, {}, recordCard(shown, chosen, choose), option.terms?.length > 0 && scoreCard(option))
      : absence(state, name) ?? around.end(state)));
    for (const each of answers) each.ariaDisabled = String(!shown);
    node.lastChild.hidden = Boolean(state.needs);
    undo.ariaDisabled = String(!state.can_undo);
  }

  function choose(index) {
    if (state.case?.options[index]) chosen = index;
    conflictBox.replaceChildren();
    draw();
  }

  function askToReplace(conflict, body) {
    const replacing = [...body.replacing, ...conflict.map((each) => each.verdict_id)];
    conflictBox.replaceChildren(el("div.conflict", {},
      el("b", {}, "Not saved: this would cancel an earlier verdict."),
      conflict.map((each) => el("p", {}, `${saidBy(each)}: ${each.records.map((record) => record.join(" ")).join(" and ")}`)),
      el("button", { onclick: () => send("next") }, "Keep the earlier one"), " ",
      el("button", { onclick: () => send("verdict", { ...body, replacing }) }, "Replace it with mine")));
    status.textContent = "";
  }

  function take(next) {
    // Where the same records stay, so does the shading: a second key press must not move to another.
    const stays = next.case && keyOf(next.case) === keyOf(state.case) && !next.undone;
    if (!stays) [chosen, changedAt] = [0, performance.now()];
    chosen = Math.min(chosen, (next.case?.options.length ?? 1) - 1);
    state = next;
    if (next.undone) status.textContent = `Taken back: ${ANSWERS[next.undone].toLowerCase()}.`;
    if (next.saved) {
      const open = stays && chosen > 0 && !next.case.options[0].verdict;
      status.textContent = `Saved: ${ANSWERS[next.saved].toLowerCase()}.${open ? " Record 1 still needs its answer: choose it." : ""}`;
    }
    conflictBox.replaceChildren();
    draw();
  }

  // Keys are ignored until the answer is drawn, so a verdict never lands on a pair not yet seen.
  async function send(action, body = {}) {
    if (busy) return;
    busy = true;
    try {
      const next = await api(`${name}/${kind}/${action}`, body);
      if (!page.open) return;
      complain("");
      if (next.conflict) askToReplace(next.conflict, body);
      else take(next);
    } catch (error) {
      if (page.open) complain(error.message);
    } finally {
      busy = false;
    }
  }

  function press(key) {
    const option = state.case?.options[chosen];
    if (!node.isConnected) return;
    if (key === "z" && state.can_undo) send("undo");
    else if (!option) return;
    else if (Object.hasOwn(KEYS, key)) {
      // A verdict that is on the screen is replaced knowingly.
      const replacing = option.verdict ? [option.verdict.verdict_id] : [];
      send("verdict", { records: option.records, verdict: KEYS[key], replacing });
    } else if (key === "arrowleft") choose(chosen - 1);
    else if (key === "arrowright") choose(chosen + 1);
    else if (/^[1-9]$/.test(key)) choose(key - 1);
  }

  // A pair on the screen is never changed by a poll. The page only says that it is still there.
  async function follow() {
    const tell = (action) => api(`${name}/${kind}/${action}`, {}).catch(() => {});
    page.leave = () => tell("leave");
    for (let told = Date.now(); page.open; await pause(state.waiting ? 300 : 1000)) {
      if (!state.case) await send("next");
      else if (Date.now() - told > 15000) [told] = [Date.now(), tell("stay")];
    }
  }

  page.press = press;
  return { node, send, follow };
}

function absence(state, name) {
  if (state.needs === "run") return notice("No result yet", "There is nothing to show before a run.", runButton(name, "first-run"));
  if (state.waiting) return waitingFor(state.waiting);
  if (state.remaining > 0 && !state.case) {
    return notice("Others have the rest", `The last ${count(state.remaining)} are on other reviewers' screens. Any that they leave will come here.`);
  }
}

const question = (state, title) => el("h1", {}, state.case ? "Are the two shaded records the same person?" : title);
const dueLine = (state, name, otherwise) =>
  el("p.line", {}, state.due?.length > 0 ? [el("span.due", {}, dueText(state.due)), runButton(name, "due-run")] : el("span.soft", {}, otherwise));

function reviewPage(page, name) {
  const view = judging(page, name, "review", {
    top: (state) => [
      el("div.title", {}, question(state, "Review"),
        el("span.soft", {}, name), state.remaining != null && el("span.soft", { id: "tally" }, `${count(state.remaining)} to go`),
        state.unsure > 0 && el("a.end", { id: "unsure", href: `#/unsure/${name}` }, `${count(state.unsure)} marked unsure`)),
      dueLine(state, name, state.case && (isRegister(name) ? "These pairs were left in doubt." : "These are the pairs left in doubt, and the least certain links."))],
    end: () => notice("Nothing left to review", "Verdicts change the links at the next run."),
  });
  main.replaceChildren(view.node);
  view.follow();
}
