// A verdict that appears off the screen is repeated at its edge, where it leads to the whole.
// Scrolling there unasked would take the user away from the field being typed in.
import { outcome } from "./checking.js";
import { byId } from "./dom.js";

const SCROLLED_AWAY = 150; // pixels
const sign = byId("sign");
let verdict = null;
let shownAt = 0;

/** What answers the last action: within an event, its own verdict; else the first thing said. */
function answered() {
  const isWithin = document.activeElement.closest("#outcome");
  const places = [
    "#refusal:not([hidden])",
    ...(isWithin ? [] : ["#overview .events li"]),
    "#summary .verdict",
    "#summary h4",
    "#overview summary",
  ];
  return places.map((place) => document.querySelector(place)).find(Boolean);
}

// The visual viewport leaves out a phone's keyboard.
function place() {
  const { offsetTop: top, height } = visualViewport;
  const box = verdict?.getBoundingClientRect();
  const isSeen = box && box.top >= top - 1 && Math.min(box.bottom, box.top + 48) <= top + height;
  if (isSeen || Math.abs(scrollY - shownAt) > SCROLLED_AWAY) verdict = null;
  sign.hidden = !verdict;
  if (!verdict) return;
  const isAbove = box.top < top;
  const field = document.activeElement.getBoundingClientRect();
  const edges = [top, top + height - sign.offsetHeight];
  if (!isAbove) edges.reverse();
  const isFree = (edge) => field.bottom <= edge || field.top >= edge + sign.offsetHeight;
  sign.style.top = `${edges.find(isFree) ?? edges[0]}px`;
  sign.classList.toggle("above", isAbove);
}

/** A verdict that is longer or shorter than the last may have pushed the field off the screen. */
function keepFieldInView() {
  const field = document.activeElement.closest("#outcome :is(input, select)");
  const box = field?.getBoundingClientRect();
  const isNear = box && box.bottom > -SCROLLED_AWAY && box.top < innerHeight + SCROLLED_AWAY;
  if (isNear) field.scrollIntoView({ block: "nearest" });
}

function announce({ detail: { status } }) {
  keepFieldInView();
  verdict = answered();
  shownAt = scrollY;
  sign.textContent = verdict?.closest("#overview") ? status : verdict?.textContent;
  place();
}

export function setUpVerdict() {
  // A frame later, since choosing files scrolls to the outcome.
  outcome.addEventListener("shown", (event) => requestAnimationFrame(() => announce(event)));
  addEventListener("scroll", place);
  addEventListener("focusin", ({ target }) => target !== sign && place());
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, place);
  sign.addEventListener("click", () => {
    verdict.tabIndex = -1;
    verdict.focus({ preventScroll: true });
    verdict.closest("#refusal, #overview, #summary").scrollIntoView();
    verdict?.scrollIntoView({ block: "nearest" });
    place();
  });
}
