// The standings: a search, one tab stop with arrow keys within it, and a way to each working.
import { button, byId } from "./dom.js";
import { ask } from "./engine.js";
import { openWorking } from "./working.js";

const PAGE = 10; // rows
const rowsOf = (table) => [...table.tBodies[0].rows];
const namesIn = (table) => [...table.querySelectorAll("tr:not([hidden]) button")];

function makeTabStop(table, chosen) {
  for (const name of table.querySelectorAll("button")) name.tabIndex = name === chosen ? 0 : -1;
}

function move(event) {
  if (event.altKey || event.metaKey) return;
  const names = namesIn(event.currentTarget);
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE };
  const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = names[Math.max(0, Math.min(names.length - 1, names.indexOf(event.target) + step))];
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function offerWorkings(table) {
  for (const row of rowsOf(table)) {
    const cell = row.querySelector("th, td:not(.number)");
    const number = Number(row.dataset.number);
    const name = button(cell.textContent.trim() || `No. ${number}`);
    name.setAttribute("aria-haspopup", "dialog");
    cell.replaceChildren(name);
    row.addEventListener("click", () => {
      name.focus(); // where the dialog returns to
      openWorking(number);
    });
  }
  table.parentNode.removeAttribute("tabindex"); // the left and right keys scroll it from a name
  makeTabStop(table, namesIn(table)[0]);
  table.addEventListener("focusin", ({ target }) => makeTabStop(table, target));
  table.addEventListener("keydown", move);
}

async function narrow(table) {
  const wanted = byId("find").value.trim();
  const { numbers, refusal } = await ask("find", { wanted });
  if (!table.isConnected) return;
  const onlyMarked = byId("only-marked")?.checked;
  const rows = rowsOf(table);
  for (const row of rows) {
    const fits = refusal || numbers.includes(Number(row.dataset.number));
    row.hidden = !fits || (onlyMarked && !("marked" in row.dataset));
  }
  const names = namesIn(table);
  makeTabStop(table, names[0]);
  table.parentNode.scrollTop = 0;
  const total = wanted || onlyMarked ? `${names.length || "None"} of ${rows.length} shown` : "";
  byId("found").textContent = refusal ?? total;
}

/** Brings to life the standings that have just been shown, if there are any. */
export function offerStandings() {
  const tables = [...document.querySelectorAll("#standings table:has(tr[data-number])")];
  tables.forEach(offerWorkings);
  for (const id of ["find", "only-marked"]) {
    byId(id)?.addEventListener("input", () => narrow(tables[0]));
  }
}
