// One participant's working, or why one ranks above another, in a dialog.
import { button, byId, say, show } from "./dom.js";
import { ask } from "./engine.js";

let shown;

async function explain() {
  const other = byId("other").value;
  const numbers = [shown, ...(other ? [Number(other)] : [])];
  const { title, html, refusal } = await ask("working", { numbers });
  byId("working-title").textContent = title ?? "The working";
  say(byId("working-refusal"), refusal);
  show(byId("working-body"), html);
}

async function open(number, names) {
  shown = number;
  const others = [...names].filter(([other]) => other !== number);
  const options = others.map(([other, name]) => new Option(name, other));
  byId("other").replaceChildren(new Option("nobody", ""), ...options);
  await explain();
  byId("working").showModal();
  byId("working").scrollTop = 0;
}

/** Makes a button of each name in the standings. */
export function offerWorkings(details) {
  const names = new Map();
  for (const row of details.querySelectorAll("tr[data-number]")) {
    const cell = row.querySelector("th, td:not(.number)");
    const number = Number(row.dataset.number);
    names.set(number, cell.textContent.trim() || `No. ${number}`);
    const name = button(names.get(number));
    name.setAttribute("aria-haspopup", "dialog");
    cell.replaceChildren(name);
    row.addEventListener("click", () => {
      name.focus(); // where the dialog returns to
      open(number, names);
    });
  }
}

export function setUpWorking() {
  byId("other").addEventListener("change", explain);
  byId("close").addEventListener("click", () => byId("working").close());
}
