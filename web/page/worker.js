// Runs c07lint in Pyodide, off the page's thread, and answers one request at a time.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const here = (path) => new URL(path, import.meta.url).href;
const LARGE = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "python/core.zip"];
const archives = new Map(); // those that are installed on demand, each with its bytes if it is kept
let unfetched = null;

// Pyodide tells nothing of its progress, so its downloads are counted on their way to it.
function countDownloads(total) {
  const plainFetch = fetch;
  let loaded = 0;
  const count = async (reader) => {
    for (let part; !(part = await reader.read()).done; ) {
      loaded += part.value.length;
      postMessage({ progress: Math.min(1, loaded / total) });
    }
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => null);
    if (!response?.ok) {
      // Pyodide would only log this, and wait for ever.
      postMessage({ failure: "a part of it could not be downloaded" });
      throw new Error(`Could not download ${request[0]}`);
    }
    if (LARGE.map(here).includes(response.url)) count(response.clone().body.getReader());
    return response;
  };
}

function unpack(pyodide, archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
}

// On a first visit this worker is older than the service worker, which so cannot answer for it.
async function takeKeptArchives() {
  for (const [name, bytes] of archives) {
    if (bytes) continue;
    const kept = await self.caches?.match(here(`python/${name}.zip`)).catch(() => null);
    archives.set(name, await kept?.arrayBuffer());
  }
}

// Synchronous, because Python is waiting in the middle of an import.
function download(name) {
  const request = new XMLHttpRequest();
  request.open("GET", here(`python/${name}.zip`), false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

function install(pyodide, name) {
  unfetched = name;
  unpack(pyodide, archives.get(name) ?? download(name));
  unfetched = null;
}

async function start() {
  const { sizes, onDemand } = await (await fetch(here("manifest.json"))).json();
  for (const name of onDemand) archives.set(name, null);
  countDownloads(LARGE.reduce((sum, path) => sum + sizes[path], 0));
  const [pyodide, core] = await Promise.all([
    loadPyodide({ indexURL: here("pyodide/") }),
    fetch(here("python/core.zip")).then((response) => response.arrayBuffer()),
  ]);
  unpack(pyodide, core);
  return pyodide.pyimport("starting").start(onDemand, (name) => install(pyodide, name));
}

const started = start();

async function respond({ id, request, options, files }) {
  try {
    const python = await started;
    await takeKeptArchives();
    const answer = JSON.parse(python(request, JSON.stringify(options), files));
    if (unfetched) throw new Error(`${unfetched} could not be downloaded`);
    postMessage({ id, answer });
  } catch (error) {
    console.error(error);
    postMessage({ failure: String(error.message ?? error).trim().split("\n").at(-1) });
  }
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => (queue = queue.then(() => respond(data)));
