const dialogues = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const hasTwoRuns = dialogues[0].turns[0].right.length > 1;
const hasConfidence = document.getElementById("reliability") !== null;
const KINDS = ["missed", "invented", "wrong"];

// Children that are strings become text nodes, so nothing from a dialogue is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function hasText(texts, text) {
  return texts.some((one) => one.toLowerCase().includes(text.toLowerCase()));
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
    (!text || hasText(texts(), text))
  );
}

function exchange(turn) {
  return element("div", "", element("p", "system", turn.system && `System: ${turn.system}`), element("p", "user", `User: ${turn.user}`));
}

function turnRow(turn, number) {
  const runs = turn.right.map((_, run) => (hasTwoRuns ? `run ${run + 1}` : "predicted"));
  const heading = element("tr", "", ...["slot", "gold", ...runs].map((name) => element("th", "", name)));
  const rows = turn.slots.map((slot) => {
    const began = (run) => turn.mistakes.some((mistake) => mistake.run === run && mistake.slot === slot.name);
    const predicted = slot.predicted.map((value, run) => element("td", slot.errors[run] + (began(run) ? " began" : ""), value || "–"));
    return element("tr", "", element("td", "", slot.name), element("td", "", slot.gold || "–"), ...predicted);
  });
  const state = rows.length ? element("table", "", heading, ...rows) : element("p", "note", "empty, rightly");
  return element("div", "turn", element("b", "", String(number)), exchange(turn), state);
}

function dialogueRow(dialogue) {
  const right = dialogue.turns[0].right.map((_, run) => dialogue.turns.filter((turn) => turn.right[run]).length);
  const tally = ` · ${dialogue.domain} · ${right.join(" and ")} of ${dialogue.turns.length} turns right`;
  const details = element("details", "", element("summary", "", element("b", "", dialogue.id), tally));
  details.addEventListener("toggle", () => details.append(...dialogue.turns.map(turnRow)), { once: true });
  return details;
}

// One entry for each turn of these dialogues at which a wanted mistake began, costliest first.
function beginnings(matching, { show, slot, text }) {
  const entries = matching.flatMap((dialogue) =>
    dialogue.turns.map((turn, number) => {
      const mistakes = turn.mistakes.filter(
        (mistake) =>
          (!slot || mistake.slot === slot) &&
          (!KINDS.includes(show) || mistake.kind === show) &&
          (!text || hasText([dialogue.id, turn.system, turn.user, mistake.gold, mistake.predicted], text)),
      );
      mistakes.sort((a, b) => a.run - b.run || b.turns - a.turns);
      const cost = Math.max(0, ...mistakes.map((mistake) => mistake.turns));
      return { dialogue, turn, number, mistakes, cost, alone: Math.max(0, ...mistakes.map((mistake) => mistake.alone)) };
    }),
  );
  return entries.filter((entry) => entry.cost).sort((a, b) => b.cost - a.cost || b.alone - a.alone);
}

function mistakeRow({ run, slot, kind, gold, predicted, confidence, turns, alone }) {
  const cost = element("b", "", turns === 1 ? "1 turn" : `${turns} turns`);
  return element(
    "tr",
    "",
    ...(hasTwoRuns ? [element("td", `run${run + 1}`, String(run + 1))] : []),
    element("td", "", slot),
    element("td", "", gold || "–"),
    element("td", kind, predicted || "–"),
    ...(hasConfidence ? [element("td", "", confidence === null ? "–" : `${(100 * confidence).toFixed(1)}%`)] : []),
    element("td", "", cost, alone ? `, ${alone} alone` : ""),
  );
}

function beginningRow({ dialogue, turn, number, mistakes }, matching) {
  const link = element("a", "", dialogue.id);
  link.href = "#dialogues";
  link.addEventListener("click", () => listDialogues([dialogue, ...matching.filter((other) => other !== dialogue)]));
  const place = element("div", "", element("p", "", link), element("p", "note", `${dialogue.domain}, turn ${number}`));
  const names = [hasTwoRuns && "run", "slot", "gold", "predicted", hasConfidence && "confidence", "cost"].filter(Boolean);
  const heading = element("tr", "", ...names.map((name) => element("th", name, name)));
  return element("div", "turn", place, exchange(turn), element("table", "", heading, ...mistakes.map(mistakeRow)));
}

function showInPages(items, toRow, list, more, pageSize) {
  more.onclick = () => {
    list.append(...items.slice(list.children.length, list.children.length + pageSize).map(toRow));
    more.hidden = list.children.length === items.length;
  };
  list.replaceChildren();
  more.onclick();
}

function listDialogues(matching) {
  const list = document.getElementById("dialogues");
  document.getElementById("count").textContent = `${matching.length} of ${dialogues.length}`;
  showInPages(matching, dialogueRow, list, document.getElementById("more"), 50);
  if (list.firstChild) list.firstChild.open = true;
}

function listBeginnings(matching, wanted) {
  const entries = beginnings(matching, wanted);
  const count = entries.reduce((sum, entry) => sum + entry.mistakes.length, 0);
  const turns = entries.length === 1 ? "1 turn" : `${entries.length} turns`;
  document.getElementById("mistake-count").textContent = count ? `${count}, at ${turns}` : "none";
  const toRow = (entry) => beginningRow(entry, matching);
  showInPages(entries, toRow, document.getElementById("mistakes"), document.getElementById("more-mistakes"), 8);
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  const matching = dialogues.filter((dialogue) => matches(dialogue, wanted));
  listBeginnings(matching, wanted);
  listDialogues(matching);
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
