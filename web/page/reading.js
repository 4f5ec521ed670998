// What was understood of a document: a row for each value, with its field and the text's words.
import { button, byId, show } from "./dom.js";

const rows = new Map(); // by the field's name; kept, so that a field keeps the focus
const homes = new Map(); // of the fields that every event has, while they stand in a row

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

function newField({ name, label, kind, choices }) {
  const field = made(kind === "choice" ? "select" : "input", { id: `read-${name}`, name });
  if (kind === "choice") {
    field.append(new Option("not stated", ""), ...choices.map(([value, text]) => new Option(text, value)));
  } else if (kind === "date") {
    Object.assign(field, { type: "date", min: "1900-01-01", max: "2999-12-31" });
  } else {
    const inputMode = { count: "numeric", points: "decimal" }[kind] ?? "text";
    Object.assign(field, { type: "text", placeholder: "not stated", inputMode });
  }
  const box = made("div");
  box.append(made("label", { htmlFor: field.id, textContent: label }), field);
  return box;
}

function newRow(subject) {
  const row = made("div", { className: "reading" });
  const words = made("div", { className: "words", id: `words-${subject.name}` });
  const confirm = button("This is right");
  confirm.dataset.confirm = subject.name;
  confirm.setAttribute("aria-describedby", words.id);
  row.append(words, confirm);
  return { row, words, confirm, box: subject.kind ? newField(subject) : byId(subject.name).parentElement };
}

function takeIn({ row, words, box }, isCommon) {
  if (box.parentElement === row) return;
  if (isCommon) {
    homes.set(box, document.createComment(""));
    box.before(homes.get(box));
  }
  row.prepend(box);
  box.lastElementChild.setAttribute("aria-describedby", words.id);
}

function sendHome() {
  for (const [box, home] of homes) {
    box.lastElementChild.removeAttribute("aria-describedby");
    home.replaceWith(box);
  }
  homes.clear();
}

/** Puts the children in this order, and moves none if they are in it already. */
function arrange(parent, children) {
  const isSame = children.length === parent.children.length;
  if (!isSame || children.some((one, index) => one !== parent.children[index])) {
    parent.replaceChildren(...children);
  }
}

// The rows fill several screens of a phone, and the findings follow them.
const skip = button("Skip to the findings", () => {
  byId("details").tabIndex = -1;
  byId("details").focus({ preventScroll: true });
  byId("details").scrollIntoView();
});
byId("read").before(skip);

export function showReading(reading) {
  byId("reading").hidden = !reading;
  if (!reading) return sendHome();
  for (const subject of reading.rows) {
    if (!rows.has(subject.name)) rows.set(subject.name, newRow(subject));
    const parts = rows.get(subject.name);
    takeIn(parts, !subject.kind);
    show(parts.words, subject.html);
    parts.row.classList.toggle("in-doubt", subject.doubtful);
    parts.confirm.hidden = !subject.confirmable;
  }
  const folded = reading.rows.filter((one) => one.folded);
  const rowsOf = (subjects) => subjects.map(({ name }) => rows.get(name).row);
  arrange(byId("read"), rowsOf(reading.rows.filter((one) => !one.folded)));
  arrange(byId("unstated-rows"), rowsOf(folded));
  if (folded.some((one) => one.typed)) byId("unstated").open = true;
  byId("unstated-names").textContent = folded.map((one) => one.label[0].toLowerCase() + one.label.slice(1)).join("; ");
  show(byId("also-read-quotes"), reading.others);
  byId("also-read").hidden = !reading.has_others;
}
