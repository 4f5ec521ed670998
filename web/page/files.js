// The chosen files and the pasted text, from the input, a drop or an example.
import { button, byId, say } from "./dom.js";

const LARGEST = 50_000_000; // c07lint's limit: one byte more is enough for it to refuse
const TYPING_PAUSE = 600;
const chosen = new Map();
let showsExample = false;
let setAside = null; // the user's own input, while an example is shown
let onChange;

export const chosenFiles = () => [...chosen].map(([name, data]) => ({ name, data }));
export const pastedText = () => byId("pasted").value;
export const nothingChosen = () => !chosen.size && !pastedText().trim();

/** A folder is listed once, however many files it holds. */
const listedAs = (name) => name.replace(/\/.*/s, "/");

function changed({ afresh = false, added = false, replaced = [] } = {}) {
  const names = [...new Set(replaced.map(listedAs))].join(", ");
  say(byId("replaced"), names && `Replaced by what you have just chosen under the same name: ${names}`);
  byId("chosen").replaceChildren(...[...new Set([...chosen.keys()].map(listedAs))].map(entry));
  byId("clear").hidden = nothingChosen() && !setAside;
  byId("back-to-mine").hidden = !setAside;
  onChange({ afresh, added });
}

function entry(name) {
  const remove = button("×", () => {
    for (const one of chosen.keys()) if (listedAs(one) === name) chosen.delete(one);
    changed();
    (byId("chosen").querySelector("button") ?? byId("files")).focus();
  });
  remove.setAttribute("aria-label", `Remove ${name}`);
  const item = document.createElement("li");
  item.append(name, remove);
  return item;
}

function empty() {
  chosen.clear();
  byId("pasted").value = "";
  say(byId("unopened"));
}

// A user's own files must not be mixed into an example's event. What was set aside comes back.
function leaveExample() {
  if (!showsExample) return;
  chosen.clear();
  for (const file of setAside?.files ?? []) chosen.set(...file);
  if (setAside?.text) byId("pasted").value = [setAside.text, pastedText()].join("\n").trimEnd();
  showsExample = false;
  setAside = null;
}

/** `files` are pairs of a name and a `File`. */
async function add(files) {
  if (!files.length) return;
  leaveExample();
  const unopened = [];
  const replaced = files.map(([name]) => name).filter((name) => chosen.has(name));
  for (const [name, file] of files) {
    try {
      chosen.set(name, new Uint8Array(await file.slice(0, LARGEST + 1).arrayBuffer()));
    } catch {
      unopened.push(`${name} cannot be opened.`);
    }
  }
  say(byId("unopened"), unopened.join(" "));
  changed({ added: true, replaced });
}

async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((ok) => entry.file(ok, ok))]];
  const reader = entry.createReader();
  const next = () => new Promise((ok) => reader.readEntries(ok, () => ok([])));
  const found = [];
  for (let some; (some = await next()).length; ) {
    for (const inner of some) found.push(...(await filesIn(inner)));
  }
  return found;
}

async function dropped({ items }) {
  // The items can be read only during the event, so before anything is awaited.
  const files = [...items].filter((item) => item.kind === "file");
  const taken = files.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const each = taken.map(([one, file]) => (one?.isDirectory ? filesIn(one) : [[file.name, file]]));
  return (await Promise.all(each)).flat();
}

async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

async function loadExample(example) {
  try {
    const { examples } = await (await download("manifest.json")).json();
    const read = async (name) => {
      const response = await download(`examples/${example}/${name}`);
      return [name, new Uint8Array(await response.arrayBuffer())];
    };
    const files = await Promise.all(examples[example].map(read));
    if (!showsExample && !nothingChosen()) setAside = { files: [...chosen], text: pastedText() };
    empty();
    for (const file of files) chosen.set(...file);
    showsExample = true;
    changed({ added: true });
  } catch {
    say(byId("unopened"), "The example could not be downloaded.");
  }
}

function acceptDrops() {
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (on) => byId("drop").classList.toggle("over", on);
  // Anywhere on the page: a near miss would otherwise make the browser open the file.
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    highlight(false);
    byId("check-tab").click();
    dropped(event.dataTransfer).then(add);
  });
}

/** `listener` is told if files were `added`, and `afresh` if the user starts again. */
export function watchFiles(listener) {
  onChange = listener;
  acceptDrops();
  for (const input of [byId("files"), byId("folder")]) {
    const take = async () => {
      await add([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
      input.value = ""; // so that the same file can be chosen again once it is mended
    };
    input.addEventListener("change", take);
    if (input.files.length) take(); // chosen before this script had loaded
  }
  byId("choose-folder").addEventListener("click", () => byId("folder").click());
  let typing;
  byId("pasted").addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      leaveExample();
      changed();
    }, TYPING_PAUSE);
  });
  byId("back-to-mine").addEventListener("click", () => {
    leaveExample();
    changed({ added: true });
    byId("files").focus({ preventScroll: true });
  });
  byId("clear").addEventListener("click", () => {
    showsExample = false;
    setAside = null;
    empty();
    changed({ afresh: true });
    byId("files").focus();
  });
  for (const one of document.querySelectorAll("[data-example]")) {
    one.addEventListener("click", () => loadExample(one.dataset.example));
  }
}
