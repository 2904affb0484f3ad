const PAGE = 50;
const dialogues = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const list = document.getElementById("dialogues");
const more = document.getElementById("more");
let matching = [];

// Children that are strings become text nodes, so nothing from a dialogue is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function matches(dialogue, { show, domain, slot, text }) {
  const slots = dialogue.turns.flatMap((turn) => turn.slots);
  const errors = slots.filter((s) => !slot || s.name === slot).flatMap((s) => s.errors).filter(Boolean);
  const shown = {
    all: !slot || errors.length > 0,
    errors: errors.length > 0,
    right: errors.length === 0,
    better: dialogue.turns.some((turn) => !turn.right[0] && turn.right[1]) && errors.length > 0,
    worse: dialogue.turns.some((turn) => turn.right[0] && !turn.right[1]) && errors.length > 0,
  };
  const texts = () => [dialogue.id, ...dialogue.turns.flatMap((t) => [t.system, t.user]), ...slots.flatMap((s) => [s.gold, ...s.predicted])];
  return (
    (shown[show] ?? errors.includes(show)) &&
    (!domain || dialogue.domain === domain) &&
    (!text || texts().some((one) => one.toLowerCase().includes(text.toLowerCase())))
  );
}

function turnRow(turn, number) {
  const runs = turn.right.map((_, run) => (turn.right.length > 1 ? `run ${run + 1}` : "predicted"));
  const heading = element("tr", "", ...["slot", "gold", ...runs].map((name) => element("th", "", name)));
  const rows = turn.slots.map((slot) => {
    const predicted = slot.predicted.map((value, run) => element("td", slot.errors[run], value || "–"));
    return element("tr", "", element("td", "", slot.name), element("td", "", slot.gold || "–"), ...predicted);
  });
  const said = element("div", "", element("p", "system", turn.system && `System: ${turn.system}`), element("p", "user", `User: ${turn.user}`));
  const state = rows.length ? element("table", "", heading, ...rows) : element("p", "note", "empty, rightly");
  return element("div", "turn", element("b", "", String(number)), said, state);
}

function dialogueRow(dialogue) {
  const right = dialogue.turns[0].right.map((_, run) => dialogue.turns.filter((turn) => turn.right[run]).length);
  const tally = ` · ${dialogue.domain} · ${right.join(" and ")} of ${dialogue.turns.length} turns right`;
  const details = element("details", "", element("summary", "", element("b", "", dialogue.id), tally));
  details.addEventListener("toggle", () => details.append(...dialogue.turns.map(turnRow)), { once: true });
  return details;
}

function showMore() {
  list.append(...matching.slice(list.children.length, list.children.length + PAGE).map(dialogueRow));
  more.hidden = list.children.length === matching.length;
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  matching = dialogues.filter((dialogue) => matches(dialogue, wanted));
  document.getElementById("count").textContent = `${matching.length} of ${dialogues.length}`;
  list.replaceChildren();
  showMore();
  if (list.firstChild) list.firstChild.open = true;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", showMore);
filter();
