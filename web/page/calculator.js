// The quick calculator: Buchholz and Sonneborn-Berger with no file.
import { byId, reveal, say, show } from "./dom.js";
import { ask } from "./engine.js";

let asked = 0;

function present({ status = "", html, refusal }) {
  byId("calculator-status").textContent = status;
  say(byId("calculator-refusal"), refusal);
  show(byId("calculation"), html);
}

/** An earlier answer goes at once, or it would be taken for that of the rounds now typed. */
async function calculate() {
  const turn = ++asked;
  present({ status: "Calculating…" });
  const answer = await ask("calculate", {
    rounds: byId("rounds").value,
    edition: byId("calculator-edition").value,
    round_robin: byId("round-robin").checked,
  });
  if (turn !== asked) return;
  present(answer);
  reveal(byId(answer.refusal ? "calculator-refusal" : "calculation"));
}

/** The field has one line, and would join "half" on one pasted line to "bye" on the next. */
function pasteLines(event) {
  const lines = event.clipboardData.getData("text").trim().split(/[\r\n]+/);
  if (lines.length < 2) return;
  event.preventDefault();
  const field = event.target;
  field.setRangeText(lines.join("; "), field.selectionStart, field.selectionEnd, "end");
}

export function setUpCalculator() {
  byId("calculator").addEventListener("submit", (event) => {
    event.preventDefault();
    calculate();
  });
  byId("rounds").addEventListener("paste", pasteLines);
  for (const id of ["calculator-edition", "round-robin"]) {
    byId(id).addEventListener("change", () => byId("rounds").value.trim() && calculate());
  }
}
