// Checks whatever is chosen, and shows the outcome.
import { showUnderstood, watchCorrections } from "./corrections.js";
import { byId, offerCopy, reveal, save, say, show } from "./dom.js";
import { ask, restart } from "./engine.js";
import { chosenFiles, nothingChosen, pastedText, watchFiles } from "./files.js";
import { offerStandings } from "./standings.js";

/** Sends `shown`, with the checker's answer as its `detail`, whenever an event is shown anew. */
export const outcome = new EventTarget();
let waiting = 0;
let isOnlyCorrected = true;

/** Asks for something that changes the outcome. Only the last of several answers is shown. */
export async function update(request, options, files) {
  waiting++;
  isOnlyCorrected &&= request === "correct";
  byId("outcome").setAttribute("aria-busy", "true");
  byId("status").textContent = "Checking…";
  const answer = await ask(request, options, files);
  if (--waiting) return;
  present(answer, isOnlyCorrected);
  isOnlyCorrected = true;
  byId("outcome").setAttribute("aria-busy", "false");
}

function present(answer, corrected) {
  byId("status").textContent = answer.status ?? "";
  showUnderstood(answer, corrected);
  if (corrected && answer.refusal) return;
  say(byId("refusal"), answer.refusal);
  for (const id of ["overview", "summary", "details"]) show(byId(id), answer[id]);
  show(byId("reply-text"));
  byId("download").hidden = !answer.understood;
  byId("reply-row").hidden = !(answer.needs_reply && byId("rating-report").checked);
  for (const one of byId("details").querySelectorAll(".wording")) offerCopy(one, "Copy the wording");
  offerStandings();
  outcome.dispatchEvent(new CustomEvent("shown", { detail: answer }));
}

function check() {
  const day = byId("submitted");
  const options = {
    pasted: pastedText(),
    rating_report: byId("rating-report").checked,
    submitted: day.validity.valid ? day.value : "",
  };
  return update("check", options, chosenFiles());
}

async function showEvent({ target }) {
  const index = target.closest("[data-show]")?.dataset.show;
  if (index === undefined) return;
  await update("show", { event: Number(index) });
  const heading = byId("summary").querySelector(".event h2");
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  reveal(heading);
}

async function download() {
  const { html, refusal } = await ask("report");
  say(byId("refusal"), refusal);
  if (html) save("c07lint-report.html", html, "text/html");
}

async function writeReply() {
  const { text, refusal } = await ask("reply");
  say(byId("refusal"), refusal);
  if (!text) return;
  const note = Object.assign(document.createElement("pre"), { className: "wording" });
  note.textContent = text;
  byId("reply-text").replaceChildren(note);
  offerCopy(note, "Copy the reply");
}

export function setUpChecking() {
  watchCorrections((corrections) => update("correct", { corrections }));
  watchFiles(async ({ afresh, added }) => {
    if (afresh && waiting) restart(); // the way out of a check that never ends
    await (afresh ? update("forget") : check());
    if (added) reveal(byId("outcome"));
  });
  for (const id of ["rating-report", "submitted"]) {
    byId(id).addEventListener("change", () => {
      byId("sent").hidden = !byId("rating-report").checked;
      if (!nothingChosen()) check();
    });
  }
  byId("overview").addEventListener("click", showEvent);
  byId("download").addEventListener("click", download);
  byId("reply").addEventListener("click", writeReply);
}
