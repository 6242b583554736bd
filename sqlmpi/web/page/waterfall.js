// Each term of the score as a bar that starts where the one above ended.
function waterfall(terms) {
  let sum = 0;
  const steps = terms.map((term) => ({ ...term, from: sum, to: (sum += term.weight) }));
  steps.push({ name: "Total", level: "", weight: sum, from: 0, to: sum, total: true });
  const low = Math.min(0, ...steps.map((step) => step.to));
  const span = Math.max(0, ...steps.map((step) => step.to)) - low || 1;
  const place = (node, from, to) => {
    node.style.left = percent((Math.min(from, to) - low) / span);
    node.style.width = percent(Math.abs(to - from) / span);
    return node;
  };
  return el("div.waterfall", {}, steps.map((step) => {
    const row = step.total ? "total" : "";
    const tone = step.weight < 0 ? "bad" : "good";
    return [
      el(`div.label.${row}`, { title: `${step.name} ${step.level}` },
        words(step.name), " ", el("span.soft", {}, step.level)),
      el(`div.track.${row}`, {},
        place(el("div.zero"), 0, 0), place(el(`div.bar.${tone}`), step.from, step.to)),
      el(`div.number.${row}`, {}, (step.weight <= -0.05 ? "−" : "+") + Math.abs(step.weight).toFixed(1)),
    ];
  }));
}
