// The fields for prizes. They hold text, and only the checker knows what it means.
import { byId } from "./dom.js";

const form = byId("prize-form");
const categories = () => [...byId("categories").children];
const fieldsOf = (part) =>
  [...part.querySelectorAll("[name]")].filter((one) => one.closest(".category, form") === part);
const valueOf = (field) => (field.type !== "checkbox" ? field.value : field.checked ? "yes" : "");
const valuesOf = (part) => Object.fromEntries(fieldsOf(part).map((one) => [one.name, valueOf(one)]));
let remarks = 0;

export const formValues = () => ({ ...valuesOf(form), categories: categories().map(valuesOf) });

function fill(part, values) {
  for (const field of fieldsOf(part)) {
    if (field.type === "checkbox") field.checked = Boolean(values[field.name]);
    else field.value = values[field.name] ?? "";
  }
}

/** Gives each field a place below it, for its fault or for what it was taken to mean. */
function addRemarks(part) {
  for (const field of fieldsOf(part)) {
    const place = Object.assign(document.createElement("small"), { id: `remark-${++remarks}` });
    field.closest("label").after(place);
    field.setAttribute("aria-describedby", place.id);
  }
}

function addCategory(values = {}) {
  const category = byId("category").content.firstElementChild.cloneNode(true);
  byId("categories").append(category);
  addRemarks(category);
  fill(category, values);
  const more = category.querySelector("details");
  more.open = [...more.querySelectorAll("[name]")].some(valueOf);
  return category;
}

function arrange() {
  byId("sharing-limits").hidden = !["equal", "hort"].includes(form.elements.split.value);
  categories().forEach((one, index) => {
    one.querySelector("legend").textContent = `Category ${index + 1}`;
  });
}

export function fillForm(values) {
  fill(form, values);
  byId("categories").replaceChildren();
  for (const one of values.categories) addCategory(one);
  arrange();
}

/** Both go by field: "places", or "0.places" in the first category. */
export function remark(faults, echoes) {
  for (const [part, prefix] of [[form, ""], ...categories().map((one, n) => [one, `${n}.`])]) {
    for (const field of fieldsOf(part)) {
      const fault = faults[prefix + field.name];
      const place = byId(field.getAttribute("aria-describedby"));
      place.textContent = fault ?? echoes[prefix + field.name] ?? "";
      place.classList.toggle("fault", Boolean(fault));
      field.setAttribute("aria-invalid", Boolean(fault));
      if (fault) field.closest("details")?.setAttribute("open", "");
    }
  }
}

export function watchForm(listener) {
  const changed = () => {
    arrange();
    listener();
  };
  addRemarks(form);
  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("add-category").addEventListener("click", () => {
    addCategory().querySelector("input").focus();
    changed();
  });
  byId("categories").addEventListener("click", ({ target }) => {
    if (!target.matches(".remove")) return;
    target.closest(".category").remove();
    byId("add-category").focus();
    changed();
  });
}
