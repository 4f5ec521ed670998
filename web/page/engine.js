// The page's end of the worker. A worker that fails is replaced at the next request.
const waiting = new Map();
let worker = null;
let requests = 0;

/** Sends `progress`, with the share downloaded as its `detail`, and then `ready` or `stopped`. */
export const engine = new EventTarget();
const tell = (type, detail) => engine.dispatchEvent(new CustomEvent(type, { detail }));

// The worker's first lines. Firefox would send a static import past the service worker.
function boot(address) {
  const early = [];
  self.onmessage = (message) => early.push(message);
  import(address).then(
    () => early.forEach(self.onmessage),
    () => postMessage({ failure: "it could not be loaded" }),
  );
}

function start() {
  // Only a worker made from a blob is bound by the page's Content-Security-Policy.
  const source = `(${boot})(${JSON.stringify(new URL("worker.js", import.meta.url))});`;
  const blob = new Blob([source], { type: "text/javascript" });
  worker = new Worker(URL.createObjectURL(blob), { type: "module" });
  worker.onerror = ({ message }) => fail(message ?? "it could not be loaded");
  worker.onmessage = ({ data }) => {
    if ("failure" in data) return fail(data.failure);
    if ("progress" in data) return tell("progress", data.progress);
    waiting.get(data.id)(data.answer);
    waiting.delete(data.id);
  };
  tell("progress", 0);
  ask("choices").then((choices) => choices.refusal || tell("ready", choices));
}

function fail(reason) {
  stop(`The checker stopped: ${reason}. Try again, or reload the page.`);
}

function stop(refusal) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = null;
  for (const resolve of waiting.values()) resolve({ refusal });
  waiting.clear();
  tell("stopped", refusal);
}

export function warmUp() {
  if (!worker) start();
}

/** The only way to interrupt Python is to end its worker. */
export function restart() {
  if (worker) stop("");
  start();
}

/** Calls a method of `c07lint.browser.Page`. What goes wrong comes back as `refusal`. */
export function ask(request, options = {}, files = []) {
  warmUp();
  const id = ++requests;
  worker.postMessage({ id, request, options, files });
  return new Promise((resolve) => waiting.set(id, resolve));
}
