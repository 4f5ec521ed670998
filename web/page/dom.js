export const byId = (id) => document.getElementById(id);

export function button(text, onClick) {
  const made = Object.assign(document.createElement("button"), { type: "button" });
  made.textContent = text;
  if (onClick) made.addEventListener("click", onClick);
  return made;
}

/** Shows a message, or hides its place if there is none. */
export function say(element, message = "") {
  element.textContent = message;
  element.hidden = !message;
}

/** Only for HTML from c07lint's templates, which escape whatever came from the user. */
export function show(element, html = "") {
  element.innerHTML = html;
  for (const wide of element.querySelectorAll(".scroll")) wide.tabIndex = 0;
}

/** Saves text or bytes as a file of the user's. */
export function save(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Puts a button after the element, which copies its text. */
export function offerCopy(element, label) {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(element.textContent);
      copy.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(element); // a site without HTTPS has no clipboard
      copy.textContent = "Selected: now copy it";
    }
  });
  copy.setAttribute("aria-live", "polite");
  copy.addEventListener("blur", () => (copy.textContent = label));
  element.after(copy);
}

/** Scrolls to an answer that would otherwise appear below the screen, as on a phone. */
export function reveal(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.7) element.scrollIntoView();
}
