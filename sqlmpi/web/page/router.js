const PAGES = {
  review: reviewPage, audit: auditPage, verdicts: verdictsPage, report: reportPage, residents: residentsPage,
  unsure: (page, name) => verdictsPage(page, name, "unsure"),
};
let current = {};

function tabsOf(name) {
  if (!name) return { "": "All pairs", report: "Report" };
  const own = isRegister(name) ? { residents: "Residents" } : { audit: "Audit" };
  return { "": "All pairs", review: "Review", ...own, verdicts: "Verdicts", report: "Report" };
}

function route() {
  const [, asked, name] = location.hash.match(/^#\/(\w+)(?:\/(\w+))?$/) ?? [];
  const kind = Object.hasOwn(PAGES, asked) && (name || asked === "report") ? asked : "";
  current.open = false;
  current.leave?.();
  current = { open: true };
  document.getElementById("tabs").replaceChildren(...Object.entries(tabsOf(kind && name)).map(([tab, label]) => el("a", {
    href: tab && name ? `#/${tab}/${name}` : `#/${tab}`,
    ariaCurrent: tab === kind.replace("unsure", "verdicts") ? "page" : null,
  }, label)));
  document.title = ["sqlmpi", name, kind].filter(Boolean).join(" · ");
  complain("");
  main.replaceChildren();
  (PAGES[kind] ?? overviewPage)(current, name);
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
addEventListener("hashchange", route);
route();
