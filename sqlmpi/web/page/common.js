const token = new URLSearchParams(location.search).get("token");
const main = document.getElementById("main");
const reviewer = document.getElementById("reviewer");
// Tells this tab from another whose reviewer has the same name.
const seat = (sessionStorage.seat ??= crypto.randomUUID());
const ANSWERS = { match: "Same person", non_match: "Different people", unsure: "Unsure" };

// Every node is built here. Strings become text nodes, so no value is ever read as markup.
function el(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = Object.assign(document.createElement(name), properties);
  node.classList.add(...classes.filter(Boolean));
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

// Draws a node anew only if `facts` changed, so that a poll costs no click, focus or selected text.
function redraw(node, facts, build) {
  const shape = JSON.stringify(facts);
  if (node.shape === shape) return;
  const focused = node.contains(document.activeElement) && document.activeElement.id;
  node.shape = shape;
  node.replaceChildren(...[build()].flat(2).filter(Boolean));
  if (focused) document.getElementById(focused)?.focus();
}

const notice = (title, text, ...more) => el("section.card.empty", {}, el("h2", {}, title), el("p.soft", {}, text), more);
const waitingFor = (text) => notice("One moment", text, el("progress"));

function complain(message) {
  Object.assign(document.getElementById("problem"), { textContent: message, hidden: !message });
}

async function request(path, body, files = []) {
  const headers = { Authorization: `Bearer ${token}` };
  const json = body && JSON.stringify({ seat, reviewer: reviewer.value, ...body });
  const form = new FormData();
  form.append("json", json);
  for (const file of files) form.append("file", file);
  const sent = files.length ? { headers, body: form } : { headers: { ...headers, "Content-Type": "application/json" }, body: json, keepalive: true };
  const response = await fetch(`/api/${path}`, body ? { method: "POST", ...sent } : { headers }).catch(() => {
    throw new Error("The dashboard does not answer, so nothing more is saved. Start `sqlmpi serve` again.");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}
const api = (...asked) => request(...asked).then((response) => response.json());

// Fills `box` with what `work` gives, or with its error. Only the latest work is shown.
async function answerIn(box, waiting, work) {
  const turn = (box.turn = {});
  box.replaceChildren(el("p.line.soft", {}, waiting, el("progress.short")));
  const shown = await work().catch((error) => el("p.card.bad", { role: "alert" }, error.message));
  if (box.turn === turn) box.replaceChildren(...[shown].flat(2).filter(Boolean));
}

// A long code stays on one line, and one click selects all of it.
const brief = (text, shown = text) => (/^\w{28,}$/.test(text) ? el("span.id.long", { title: text }, shown) : shown);
const submitted = (work) => (event) => (event.preventDefault(), work());
const heading = (title, remark) => el("div.title", {}, el("h1", {}, title), remark && el("span.soft", {}, remark));
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const withToken = (path) => `${path}?token=${encodeURIComponent(token)}`;
const count = (n) => (n == null ? "–" : Math.round(n).toLocaleString("en"));
const percent = (p, digits = 1) => `${(100 * p).toFixed(digits)}%`;
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const limits = (p) => `${percent(p.low, 2)} to ${percent(p.high, 2)}`;
const words = (name) => name.replaceAll("_", " ");
const day = (time) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
const moment = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
const dueText = (due) => `A run is due: ${due.join("; ")}.`;

// Starts a command, and goes to the page that shows its progress.
const start = (name, command, settings = {}) =>
  api(`${name}/start/${command}`, settings).then(() => (location.hash = "#/"), (error) => complain(error.message));
const isRegister = (name) => name === "register";
const runButton = (name, id) =>
  el("button", { id, onclick: () => start(name, isRegister(name) ? "register" : "run") }, "Run");
