// The fields show what the verdict rests on. While they say anything else, no verdict is shown.
import { byId, say } from "./dom.js";
import { showReading } from "./reading.js";

const form = byId("corrections");
let fields = []; // a document has more than other files
let inForce = {}; // every field, as the verdict has it
let typed = {}; // those that the user gave, which outrank the files
let sent = {}; // every field, when the last corrections were sent

const values = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
const isChanged = (field) => !field.validity.valid || field.value !== inForce[field.name];

function withhold(reason) {
  byId("outcome").classList.toggle("unsettled", Boolean(reason));
  say(byId("unsettled"), reason);
  byId("undo").hidden = !reason && !Object.keys(typed).length;
}

function compare() {
  const unfinished = fields.find((field) => !field.validity.valid);
  if (unfinished) {
    const day = unfinished.labels[0].textContent.toLowerCase();
    withhold(`The ${day} is not a whole date, with a year of four digits. Finish it, or erase it.`);
  } else {
    withhold(fields.some(isChanged) ? "To see the verdict, check again." : "");
  }
}

/** Shows what the checker answered. `corrected`: it answered these fields, and is the same event. */
export function showUnderstood(answer, corrected) {
  if (corrected && answer.refusal) return withhold(answer.refusal);
  form.hidden = !answer.understood;
  showReading(answer.reading);
  fields = [...form.elements].filter((field) => field.name);
  inForce = Object.fromEntries(fields.map(({ name }) => [name, answer.understood?.[name] ?? ""]));
  typed = answer.typed ?? {};
  for (const field of fields) {
    const typedSince = corrected && (!field.validity.valid || field.value !== sent[field.name]);
    // Setting an equal value would move the caret of a date that is being typed.
    if (!typedSince && isChanged(field)) field.value = inForce[field.name];
    field.classList.toggle("corrected", field.name in typed);
  }
  compare();
}

/** `correct` is given all the corrections of the event that is shown. */
export function watchCorrections(correct) {
  const send = (corrections) => {
    sent = values();
    correct(corrections);
  };
  const apply = (confirmed) => {
    compare();
    if (fields.some((field) => !field.validity.valid)) return;
    const given = fields.filter((field) => isChanged(field) || field === confirmed);
    const changes = given.map(({ name, value }) => [name, value]);
    send({ ...typed, ...Object.fromEntries(changes) });
  };
  // Erasing part of a date fires no `input` once its value is empty.
  for (const type of ["input", "keyup"]) {
    form.addEventListener(type, ({ target }) => target.name && compare());
  }
  form.addEventListener("change", ({ target }) => {
    // An erased date is not filled in again while the user may be about to type another.
    if (target.type === "date" && !target.value) compare();
    else apply();
  });
  form.addEventListener("focusout", ({ target, relatedTarget }) => {
    const isErased = target.type === "date" && !target.value && isChanged(target);
    if (isErased && relatedTarget !== byId("undo")) apply();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    apply();
  });
  form.addEventListener("click", ({ target }) => {
    const confirmed = fields.find(({ name }) => name === target.dataset.confirm);
    confirmed?.focus();
    if (confirmed) apply(confirmed);
  });
  byId("undo").addEventListener("click", () => {
    for (const field of fields) {
      field.value = ""; // which clears a date that is half typed
      field.value = inForce[field.name];
    }
    form.querySelector("button:not([type])").focus();
    send({});
  });
}
