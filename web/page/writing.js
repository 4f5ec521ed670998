// What can be made of the regulations: their file, their fixed text and the wording to publish.
import { outcome } from "./checking.js";
import { button, byId, offerCopy, reveal, save, say, show } from "./dom.js";
import { ask } from "./engine.js";

const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const panels = { fixed: showFixed, wording: showWording };
let open = null; // the panel that is shown, which follows every correction
let language = ""; // none until one is chosen: the document's own
let asked = 0;

function showFixed({ html, texts }) {
  const panel = byId("fixed");
  show(panel, html);
  for (const one of panel.querySelectorAll(".replacement")) offerCopy(one, "Copy the replacement");
  for (const holder of panel.querySelectorAll("[data-text]")) {
    const { name, text } = texts[holder.dataset.text];
    const whole = Object.assign(document.createElement("pre"), { className: "wording", tabIndex: 0 });
    whole.textContent = text;
    holder.append(whole, " ", button("Download the text", () => save(name, text, "text/plain")));
    offerCopy(whole, "Copy the text");
  }
}

function showWording({ html, name, docx, languages, language: written }) {
  const select = byId("language");
  if (!select.length) select.append(...languages.map(([code, label]) => new Option(label, code)));
  select.value = written;
  show(byId("wording-body"), html);
  const text = byId("wording-body").querySelector(".wording");
  const bytes = () => Uint8Array.from(atob(docx), (char) => char.charCodeAt(0));
  text.tabIndex = 0;
  text.after(" ", button("Download as Word", () => save(name, bytes(), WORD)));
  offerCopy(text, "Copy the wording");
}

/** Nothing that was made of other values stays on the page meanwhile. */
async function refresh() {
  const turn = ++asked;
  const wanted = open;
  for (const id of Object.keys(panels)) {
    byId(`show-${id}`).setAttribute("aria-expanded", id === wanted);
    if (id !== wanted) byId(id).hidden = true;
  }
  for (const id of ["fixed", "wording-body", "writing-refusal"]) show(byId(id));
  byId("writing-refusal").hidden = true;
  say(byId("writing-status"), wanted ? "Writing…" : "");
  if (!wanted) return;
  const answer = await ask(wanted, wanted === "wording" ? { language } : {});
  if (turn !== asked) return;
  say(byId("writing-status"));
  say(byId("writing-refusal"), answer.refusal);
  byId(wanted).hidden = !answer.html;
  if (answer.html) panels[wanted](answer);
}

async function downloadFile() {
  const { name, text, note, refusal } = await ask("regulations_file");
  say(byId("writing-refusal"), refusal ?? note);
  if (text) save(name, text, "application/yaml");
}

export function setUpWriting() {
  let files = "";
  outcome.addEventListener("shown", ({ detail }) => {
    byId("writing").hidden = !detail.written;
    byId("download-regulations").hidden = !detail.reading;
    if (files !== String(detail.written)) [open, language] = [null, ""];
    files = String(detail.written);
    refresh();
  });
  for (const id of Object.keys(panels)) {
    byId(`show-${id}`).addEventListener("click", async () => {
      open = open === id ? null : id;
      await refresh();
      if (open === id) reveal(byId("writing"));
    });
  }
  byId("language").addEventListener("change", ({ target }) => {
    language = target.value;
    refresh();
  });
  byId("download-regulations").addEventListener("click", downloadFile);
}
