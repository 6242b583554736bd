const FIRST_TYPES = ["name", "organisation", "date"];
const typed = {}; // the last search, kept in memory only
const peopleForm = () => api("people/form", {});

// The register's own sentences, in the words of these pages, and with a digest cut to what tells it apart.
const PLAIN = { entity: "person", Entity: "Person", entities: "people", Entities: "People" };
const plainly = (text) => text.replace(/\b[Ee]ntity(?= \d| will)|\b[Ee]ntities\b/g, (word) => PLAIN[word])
  .replace(/(?<=:[0-9a-f]{10})[0-9a-f]{22,}/g, "…");
const valueText = (value) => (value == null ? el("i.soft", {}, "missing") : brief(value));
const recordName = ([source, id]) => el("span.record", { title: id }, el("b", {}, source), " ", el("span.id", {}, id));
const personLink = (entity, label = `Person ${entity}`) =>
  el("a", { href: "#/person", onclick: (event) => (event.preventDefault(), go("person", { entity })) }, label);

// The database is let go after a second's rest, and takes a moment to open. So it is opened while a clerk types or points.
let wokenAt = 0;
function wake() {
  if (Date.now() - wokenAt < 700) return;
  wokenAt = Date.now();
  api("people/wake", {}).catch(() => {});
}

function hit(found, attributes, pick, label) {
  const types = Object.fromEntries(attributes);
  const ofType = (wanted) => Object.keys(found.values).filter((name) => wanted(types[name], name) && found.values[name]);
  const isName = (type) => type === "name" || type === "organisation";
  const rest = ofType((type, name) => !isName(type) && (type !== "identifier" || found.agreement[name] === "equal"));
  const told = (level, text) => {
    const names = Object.keys(found.agreement).filter((name) => found.agreement[name] === level);
    return names.length > 0 && el(`span.level.${level}`, {}, `${text}: ${names.map(words).join(", ")}`);
  };
  return el("li", {},
    el("div", {},
      el("b.name", {}, ofType(isName).map((name) => found.values[name]).join(" ") || "No name"), " ",
      el("span.soft", {}, `person ${found.entity} · ${chance(found.probability)} likely`),
      el("p.facts", {}, rest.map((name) => el("span", {}, el("span.soft", {}, `${words(name)} `), found.values[name]))),
      el("p.facts", {}, told("equal", "Same"), told("near", "Similar"), told("differs", "Different"), told("missing", "Not on record"))),
    el("button", { onclick: () => pick(found.entity) }, label));
}

// A search form with its results. `pick` gets a person's number, and `kept` holds what is typed.
function searchPanel({ attributes }, kept, pick, label, without) {
  const results = el("div", { role: "status" });
  const field = ([name, type]) => el("label", {}, words(name), el("input", {
    value: kept[name] ?? "", autocomplete: "off", spellcheck: false, placeholder: type === "date" ? "YYYY-MM-DD" : "",
    oninput: (event) => (kept[name] = event.target.value),
  }));
  const first = attributes.filter(([, type]) => FIRST_TYPES.includes(type)).slice(0, 4);
  const rest = attributes.filter((each) => !first.includes(each));
  const filled = () => Object.fromEntries(Object.entries(kept).filter(([, value]) => value.trim()));
  const search = () => answerIn(results, "Searching.", async () => {
    if (!Object.keys(filled()).length) throw new Error("Fill in what you know of the person.");
    const found = (await api("people/find", { values: filled() })).filter((each) => each.entity !== without);
    return found.length
      ? el("ul.card.hits", { onpointermove: wake }, found.map((each) => hit(each, attributes, pick, label)))
      : notice("Nobody fits", "Check what you typed, or add another detail: a common name alone is not enough.");
  });
  const clear = () => {
    for (const input of form.querySelectorAll("input")) input.value = "";
    for (const name in kept) delete kept[name];
    results.replaceChildren();
    form.querySelector("input").focus();
  };
  const form = el("form.card", { onsubmit: submitted(search), oninput: wake },
    el("div.fields", {}, first.map(field)),
    rest.length > 0 && el("details", { open: !first.length || rest.some(([name]) => kept[name]) },
      el("summary", {}, "More details"), el("div.fields", {}, rest.map(field))),
    el("p.buttons", {}, el("button.primary", {}, "Search"), el("button", { type: "button", onclick: clear }, "Clear"),
      el("span.soft", {}, "Any of these will do, and typing errors are allowed for.")));
  const number = el("input", { required: true, autocomplete: "off", placeholder: "123, or source:id" });
  const open = () => answerIn(results, "Searching.", async () => {
    const asked = number.value.trim();
    pick((await api("people/show", { person: /^\d{1,15}$/.test(asked) ? +asked : asked })).entity);
  });
  if (Object.keys(filled()).length) search();
  return el("div", {}, form, results, el("form.line.known", { onsubmit: submitted(open) },
    el("label.soft", {}, "Or by a person's number or a record's id ", number), el("button", {}, "Go")));
}

async function peoplePage(page) {
  await loadInto(page, "the register", peopleForm(), (form) => el("div", {},
    heading("Find a person"), searchPanel(form, typed, (entity) => go("person", { entity }), "Open")));
  main.querySelector("input")?.focus();
}
