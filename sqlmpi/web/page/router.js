const OF_RESULT = {
  review: reviewPage, audit: auditPage, verdicts: verdictsPage, report: reportPage, residents: residentsPage,
  evaluate: evaluatePage, compare: comparePage, unsure: (page, name) => verdictsPage(page, name, "unsure"),
};
const OF_PEOPLE = { people: peoplePage, person: personPage, add: addPage, explain: explainPage, corrections: correctionsPage };
const UNDER = { unsure: "verdicts", person: "people" };
let current = {};

// Each tab is [its page, its label, and the pair or register that it is about].
function tabsOf(kind, name) {
  const first = [["", "All pairs"], ["people", "Find a person"]];
  if (kind in OF_PEOPLE) return [...first, ["add", "Add records"], ["explain", "Explain"], ["corrections", "Corrections"]];
  if (!name) return [...first, ["report", "Report"]];
  const own = ["review", "verdicts", "audit", "evaluate", "compare", ...(isRegister(name) ? ["residents"] : []), "report"];
  return [...first.slice(0, isRegister(name) ? 2 : 1), ...own.map((tab) => [tab, capital(tab), name])];
}

// A person's number is kept in the history's entry, and not in its address.
function go(kind, state) {
  history.pushState(state, "", `#/${kind}`);
  scrollTo(0, 0);
  route();
}

function route() {
  const [, asked, name] = location.hash.match(/^#\/(\w+)(?:\/(\w+))?$/) ?? [];
  const pages = name || asked === "report" ? OF_RESULT : OF_PEOPLE;
  const kind = Object.hasOwn(pages, asked) ? asked : "";
  current.open = false;
  current.leave?.();
  current = { open: true };
  document.getElementById("tabs").replaceChildren(...tabsOf(kind, kind && name).map(([tab, label, of]) => el("a", {
    href: of ? `#/${tab}/${of}` : `#/${tab}`,
    ariaCurrent: tab === (UNDER[kind] ?? kind) ? "page" : null,
  }, label)));
  document.title = ["sqlmpi", name, kind].filter(Boolean).join(" · ");
  complain("");
  main.replaceChildren();
  (pages[kind] ?? overviewPage)(current, name);
}

addEventListener("keydown", (event) => {
  if (event.target === reviewer && event.key === "Enter") reviewer.blur();
  // A key that is held down must not answer a run of pairs, whether it is M or Enter on a button.
  if (event.repeat && event.target.closest(".answers")) event.preventDefault();
  if (event.target.matches("input, select") || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  current.press?.(event.key.toLowerCase());
});
reviewer.value = sessionStorage.reviewer ?? reviewer.value;
reviewer.addEventListener("change", () => (sessionStorage.reviewer = reviewer.value));
addEventListener("pagehide", () => current.leave?.());
addEventListener("popstate", route);
route();
