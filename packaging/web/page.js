// Starts the game, and is its desktop: see src/platform/web/desktop.c.
import { offerFonts } from "./fonts.js";
import { keepHome } from "./storage.js";

const DROP_BYTES_MAX = 16 << 20;

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {string[]} */
const complaints = [];

/** @type {(message: string, ended: boolean) => void} */
function cover(message, ended) {
  element("cover").hidden = false;
  element("progress").hidden = ended;
  element("again").hidden = !ended;
  element("message").textContent = message;
}

/** @type {(warning: string) => void} */
function warn(warning) {
  element("warning").textContent = warning;
  element("warning").hidden = !warning;
}

/** @type {(status: string) => void} */
function showProgress(status) {
  const [, loaded, total] = status.match(/\((\d+)\/(\d+)\)/) || [];
  if (total) {
    element("progress").setAttribute("value", String(Number(loaded) / Number(total)));
  }
}

/**
 * The link is used up, so that a reload does not start its challenge again.
 * @returns {string[]}
 */
function takeArguments() {
  const code = new URLSearchParams(location.hash.slice(1)).get("challenge");
  history.replaceState(null, "", location.pathname + location.search);
  return code === null ? [] : [`--challenge=${code}`];
}

/** @type {(path: string) => void} */
function download(path) {
  if (game.FS.isDir(game.FS.stat(path).mode)) {
    const names = game.FS.readdir(path).filter((name) => !name.startsWith("."));
    names.forEach((name) => download(`${path}/${name}`));
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @type {(text: string) => boolean} */
function copy(text) {
  if (navigator.clipboard) {
    navigator.clipboard.writeText(text).catch(() => prompt("", text));
  }
  return Boolean(navigator.clipboard);
}

/**
 * The game refuses a file that is too large by its size, so the rest need not be read.
 * @param {DragEvent} event
 */
async function takeDrop(event) {
  event.preventDefault();
  const file = event.dataTransfer && event.dataTransfer.files[0];
  if (file) {
    const path = `/tmp/${file.name}`;
    game.FS.writeFile(path, new Uint8Array(await file.slice(0, DROP_BYTES_MAX).arrayBuffer()));
    game.ccall("page_drop", null, ["string"], [path]);
  }
}

/**
 * SDL makes a mouse of the first finger alone, but one thumb often lands before the other has left.
 * @param {PointerEvent} event
 */
function takePointer({ isPrimary, clientX, clientY }) {
  element("canvas").focus();
  for (const kind of isPrimary ? [] : ["mouseup", "mousemove", "mousedown", "mouseup"]) {
    element("canvas").dispatchEvent(new MouseEvent(kind, { clientX, clientY, bubbles: true }));
  }
}

function loadHome() {
  game.addRunDependency("home");
  keepHome(
    game,
    () => cover("Velvet Paws is open in another tab. Close that one to play here.", false),
    (saving) => warn(saving ? "" : "This browser's storage is full or refused: nothing is saved."),
  ).then(() => game.removeRunDependency("home"));
}

// Emscripten adds its own members to this.
const game = /** @type {Game} */ (/** @type {unknown} */ ({
  canvas: element("canvas"),
  arguments: takeArguments(),
  preRun: [loadHome],
  setStatus: showProgress,
  onRuntimeInitialized: () => {
    offerFonts(game);
    element("cover").hidden = true;
    element("canvas").focus();
  },
  printErr: (/** @type {string} */ line) => complaints.push(line),
  onExit: (/** @type {number} */ status) => cover(status ? complaints.pop() || "" : "", true),
  onAbort: (/** @type {unknown} */ cause) => cover(`Velvet Paws has stopped: ${cause}`, true),
  copy,
  download,
}));

element("again").addEventListener("click", () => location.reload());
element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
element("canvas").addEventListener("pointerdown", takePointer);
addEventListener("hashchange", () => location.reload());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", takeDrop);

if (typeof WebAssembly === "object") {
  velvetPaws(game);
} else {
  cover("Velvet Paws needs WebAssembly, which this browser lacks or has turned off.", true);
}
