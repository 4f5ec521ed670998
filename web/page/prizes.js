// The prize list of the event that is shown. It is hidden whenever it does not follow the form.
import { outcome, update } from "./checking.js";
import { byId, reveal, save, say, show } from "./dom.js";
import { ask } from "./engine.js";
import { fillForm, formValues, remark, watchForm } from "./prize-form.js";

const TYPING_PAUSE = 200;
const panel = byId("prizes-panel");
let desk = null; // the checker's number for the event of this form; null while there is none
let isCurrent = false; // the form is that of the event that is shown
let isTyped = false;
let hasRegulations = false;
let isAhead = false; // of "Check an event", whose fields and wording take from this form
let typing = null;
let changes = 0; // an answer counts only if nothing has changed since it was asked for

function withhold() {
  panel.setAttribute("aria-busy", "true");
  say(byId("prize-note"));
  return ++changes;
}

function present(answer) {
  isTyped = answer.is_typed ?? isTyped;
  isAhead ||= Boolean(answer.is_typed);
  remark(answer.faults ?? {}, answer.echoes ?? {});
  show(byId("prize-list"), answer.html);
  byId("prize-status").textContent = answer.refusal ?? answer.status;
  byId("prize-actions").hidden = !answer.html;
  byId("to-prize-list").hidden = !answer.html && !Object.keys(answer.faults ?? {}).length;
  byId("to-prize-list").textContent = answer.html ? "See the list" : "Go to the field";
  panel.setAttribute("aria-busy", "false");
}

async function send() {
  clearTimeout(typing);
  typing = null;
  const asked = changes;
  const answer = await ask("fill_prizes", { desk, form: formValues() });
  if (asked === changes) present(answer);
}

/** Asks for a whole form. Nothing can be typed meanwhile, since it would be overwritten. */
async function load(request, options) {
  if (typing) send();
  const asked = withhold();
  byId("prize-desk").inert = true;
  const answer = await ask(request, options);
  if (asked !== changes) return;
  desk = answer.desk ?? null;
  say(byId("prizes-refusal"), answer.refusal);
  byId("prize-desk").hidden = desk === null;
  byId("prize-desk").inert = false;
  if (answer.form) fillForm(answer.form);
  byId("prize-event").textContent = answer.title ?? "";
  show(byId("prize-sources"), answer.sources);
  present(answer);
}

function open() {
  if (isCurrent || panel.hidden) return;
  isCurrent = true;
  byId("prize-desk").hidden = true;
  load("prizes");
}

function leave() {
  if (!(isAhead && hasRegulations && panel.hidden)) return;
  if (typing) send();
  isAhead = false;
  update("show");
}

async function startFrom({ target }) {
  const source = target.closest("[data-source]")?.dataset.source;
  if (source === undefined) return;
  if ((isTyped || typing) && !confirm("Replace what is in the form?")) return;
  isAhead = true;
  await load("start_prizes", { desk, source: Number(source) });
  byId("prize-form").elements.currency.focus();
}

async function download() {
  const { name, text, note, refusal } = await ask("prize_file", { desk });
  say(byId("prize-note"), refusal ?? note);
  if (text) save(name, text, "application/yaml");
}

function goToOutcome() {
  const target = panel.querySelector("[aria-invalid=true]") ?? byId("prize-outcome");
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.name ? "center" : "start" });
}

export function setUpPrizes() {
  outcome.addEventListener("shown", ({ detail }) => {
    byId("to-prizes").hidden = !detail.has_standings;
    hasRegulations = Boolean(detail.written);
    isAhead = isCurrent = false;
    open();
  });
  // A tab is selected before it takes the focus by a key, but after it takes it by a click.
  for (const type of ["click", "focus"]) {
    byId("prizes-tab").addEventListener(type, open);
    byId("check-tab").addEventListener(type, leave);
  }
  byId("to-prizes").addEventListener("click", () => {
    byId("prizes-tab").click();
    byId("prizes-tab").focus();
    reveal(byId("prizes-tab"));
  });
  // Nothing is stored, so a reload would lose what was typed.
  const warn = (event) => event.preventDefault();
  byId("clear").addEventListener("click", () => removeEventListener("beforeunload", warn));
  watchForm(() => {
    addEventListener("beforeunload", warn);
    isAhead = true;
    withhold();
    clearTimeout(typing);
    typing = setTimeout(send, TYPING_PAUSE);
  });
  byId("prize-sources").addEventListener("click", startFrom);
  byId("to-prize-list").addEventListener("click", goToOutcome);
  byId("print-prizes").addEventListener("click", () => print());
  byId("save-prizes").addEventListener("click", download);
}
