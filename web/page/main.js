// Starts the page, and shows the runtime's progress.
import { setUpCalculator } from "./calculator.js";
import { setUpChecking } from "./checking.js";
import { byId } from "./dom.js";
import { engine, warmUp } from "./engine.js";
import { setUpOffline } from "./offline.js";
import { setUpPrizes } from "./prizes.js";
import { setUpTabs } from "./tabs.js";
import { setUpVerdict } from "./verdict.js";
import { setUpWorking } from "./working.js";
import { setUpWriting } from "./writing.js";

function showLoading(message, share) {
  const [text, bar] = byId("loading").children;
  if (text.textContent !== message) text.textContent = message;
  bar.hidden = share === undefined;
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

engine.addEventListener("progress", ({ detail: share }) => {
  showLoading(share < 1 ? "Loading the checker…" : "Starting the checker…", share);
});
engine.addEventListener("stopped", ({ detail }) => showLoading(detail));
engine.addEventListener("ready", ({ detail: choices }) => {
  showLoading("");
  for (const select of document.querySelectorAll("select[data-choices]")) {
    if (select.length > 1) continue; // filled before a restart
    for (const [value, label] of choices[select.dataset.choices]) {
      select.add(new Option(label, value));
    }
  }
});

warmUp();
setUpOffline();
setUpTabs();
setUpChecking();
setUpVerdict();
setUpWorking();
setUpWriting();
setUpPrizes();
setUpCalculator();
