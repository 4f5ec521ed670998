// Has the site kept for use offline, and says how that stands. It never reloads unasked.
import { byId } from "./dom.js";
import { engine } from "./engine.js";

const ROOT = new URL("..", import.meta.url).href;
const VERSION = new URL(".", import.meta.url).href.slice(ROOT.length, -1);
const KEEPER = `${ROOT}service-worker.js`;
const SAID = {
  saving: "Saving for use offline…",
  ready: "Ready to work offline.",
  newer: "A new version is ready.",
  unsaved: "Not saved for use offline: the download or the storage failed.",
  insecure: "This site has no HTTPS, so it cannot work offline.",
  unable: "This browser window cannot keep the page for use offline.",
};
// After a forced reload the page is from the host, and may be newer than the copy that is kept.
let isCopyLatest = false;

function tell(state) {
  if (byId("offline").dataset.state === state) return;
  byId("offline").dataset.state = state;
  byId("offline").firstElementChild.textContent = SAID[state];
  byId("renew").hidden = state !== "newer";
}

function keptVersion(keeper) {
  const { port1, port2 } = new MessageChannel();
  keeper.postMessage(null, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function report({ active, installing, waiting }) {
  const kept = active && (await keptVersion(active));
  if (kept === VERSION) tell("ready");
  else if (kept && isCopyLatest) tell("newer");
  else tell((installing ?? waiting)?.state.startsWith("install") ? "saving" : "unsaved");
}

function follow(registration) {
  const keeper = registration.installing ?? registration.waiting;
  keeper?.addEventListener("statechange", () => {
    isCopyLatest ||= keeper.state === "activated";
    if (["activated", "redundant"].includes(keeper.state)) report(registration);
  });
}

/** Stores the site, or its new version if there is one. Nothing waits for it: a network may hang. */
async function keep() {
  try {
    const registration = await navigator.serviceWorker.register(KEEPER, { updateViaCache: "none" });
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    report(registration);
    if (!registration.installing) registration.update().catch(() => {}); // as when offline
  } catch (error) {
    if (!isCopyLatest) tell(error.name === "SecurityError" ? "unable" : "unsaved");
  }
}

export async function setUpOffline() {
  if (!isSecureContext) return tell("insecure");
  byId("renew").addEventListener("click", () => location.reload());
  try {
    isCopyLatest = navigator.serviceWorker.controller?.scriptURL === KEEPER;
    // Held while the tab is open, so that its copy is not deleted under it.
    await new Promise((held, refused) => {
      const hold = () => new Promise(() => held());
      navigator.locks.request(`c07lint ${ROOT} ${VERSION}`, { mode: "shared" }, hold).catch(refused);
    });
    if (isCopyLatest) report(await navigator.serviceWorker.ready);
  } catch {
    return tell("unable");
  }
  // Not before the checker is ready, so that a first visit downloads nothing twice.
  engine.addEventListener("ready", keep);
  addEventListener("online", keep);
  document.addEventListener("visibilitychange", () => document.hidden || keep());
}
