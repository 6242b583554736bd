// Shows that it waits, and then what `build` makes of the answer, or the error with a way to retry.
async function loadInto(page, what, answer, build) {
  main.replaceChildren(waitingFor(`Reading ${what}.`));
  const retry = el("button", { onclick: route }, "Try again");
  const shown = await answer.then(build, (error) => notice(`Cannot show ${what}`, error.message, retry));
  if (page.open) main.replaceChildren(shown);
}

function reportPage(page, name) {
  loadInto(page, "the report", api(name ? `${name}/report` : "report", {}), () =>
    el("iframe", { title: "Report", src: withToken(name ? `/report/${name}` : "/report") }));
}

// The two largest categories face each other. Any others stand in columns beside them.
function pyramid({ year, residents, categories, bands }) {
  const most = Math.max(1, ...bands.flatMap((band) => band.counts.slice(0, 2)));
  const bar = (n, side) => {
    const filled = el("span.bar");
    filled.style.width = `calc((100% - 64px) * ${n / most})`;
    return el(`td.${side}`, {}, el("div", {}, filled, count(n)));
  };
  const arranged = (cells, middle) => (cells.length > 1 ? [cells[0], middle, ...cells.slice(1)] : [middle, ...cells]);
  const side = (index) => (index > 1 ? "number" : index === 0 && categories.length > 1 ? "left" : "right");
  return el("div", {},
    el("div.title", {}, el("h1", {}, "Residents by age and sex"), el("span.soft", {}, `${count(residents)} on 31 December ${year}`)),
    el("section.card", {}, el("table.pyramid", {},
      el("thead", {}, el("tr", {}, arranged(
        categories.map(([label, n], index) => el(`th.${side(index)}`, { scope: "col" }, el("b", {}, label), el("small", {}, `${count(n)} residents`))),
        el("th.age", { scope: "col" }, "Age in years")))),
      el("tbody", {}, bands.map((band) => el("tr", {}, arranged(
        band.counts.map((n, index) => (index > 1 ? el("td.number", {}, count(n)) : bar(n, side(index)))),
        el("th.age", { scope: "row" }, band.label))))))));
}

const residentsPage = (page) => loadInto(page, "the residents", api("residents"), pyramid);
