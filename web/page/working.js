// One participant's working, or why one ranks above another, in a dialog.
import { byId, say, show } from "./dom.js";
import { ask } from "./engine.js";

const ENTRY = "working"; // the dialog's own entry in the history, so that Back closes it
const dialog = byId("working");
let shown;
let left = Promise.resolve(); // settles once that entry has been left

async function explain() {
  const other = byId("other").value;
  const numbers = [shown, ...(other ? [Number(other)] : [])];
  const { title, html, refusal } = await ask("working", { numbers });
  byId("working-title").textContent = title ?? "The working";
  say(byId("working-refusal"), refusal);
  show(byId("working-body"), html);
}

function group([label, others]) {
  const made = Object.assign(document.createElement("optgroup"), { label });
  made.append(...others.map(([number, text]) => new Option(text, number)));
  return made;
}

export async function openWorking(number) {
  shown = number;
  const { groups = [] } = await ask("rivals", { number });
  byId("other").replaceChildren(new Option("nobody", ""), ...groups.map(group));
  await Promise.all([explain(), left]);
  if (dialog.open) return; // a double click
  history.pushState(ENTRY, "");
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** The entry outlives the dialog when it is closed, reloaded, or reached again by Forward. */
function leaveEntry() {
  if (dialog.open || history.state !== ENTRY) return;
  left = new Promise((done) => addEventListener("popstate", done, { once: true }));
  history.back();
}

export function setUpWorking() {
  byId("other").addEventListener("change", explain);
  byId("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", leaveEntry);
  addEventListener("popstate", () => (history.state === ENTRY ? leaveEntry() : dialog.close()));
  leaveEntry();
}
