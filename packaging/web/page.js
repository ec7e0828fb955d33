// Starts the game, and is its window: see src/platform/web and src/game/web.
import { offerFiles } from "./files.js";
import { offerFonts } from "./fonts.js";
import { keepHome } from "./storage.js";
import { translated } from "./words.js";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {string[]} */
const complaints = [];
let running = false;

/** @type {(message: string, offer: "progress" | "again" | "nothing") => void} */
function cover(message, offer) {
  element("cover").hidden = false;
  element("progress").hidden = offer !== "progress";
  element("again").hidden = offer !== "again";
  element("message").textContent = message;
}

/** @type {(cause: unknown) => void} */
function stop(cause) {
  running = false;
  cover(`${translated("Velvet Paws has stopped.")}\n${cause}`, "again");
}

/** @type {(saving: boolean) => void} */
function showSaving(saving) {
  element("warning").hidden = saving;
}

/** @type {(status: string) => void} */
function showProgress(status) {
  const [, loaded, total] = status.match(/\((\d+)\/(\d+)\)/) || [];
  if (total) {
    element("progress").setAttribute("value", String(Number(loaded) / Number(total)));
  }
}

/** @returns {string[]} */
function readLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("challenge");
  return code === null ? [] : [`--challenge=${code}`];
}

/** @type {(text: string) => boolean} */
function copy(text) {
  // A portal's frame may have no clipboard, but the player can still copy by hand.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .catch(() => prompt("", text));
  return true;
}

function reportFullScreen() {
  game.ccall("page_is_full_screen", null, ["boolean"], [Boolean(document.fullscreenElement)]);
}

/** @type {(wanted: number) => void} */
function setFullScreen(wanted) {
  if (Boolean(wanted) !== Boolean(document.fullscreenElement)) {
    Promise.resolve()
      .then(() => (wanted ? document.body.requestFullscreen() : document.exitFullscreen()))
      .catch(reportFullScreen);
  }
}

// SDL wakes the sound as a finger lands, but a phone allows that only as it lifts.
function followWithSound() {
  const sound = game.SDL2 && game.SDL2.audioContext;
  if (sound) {
    (document.hidden ? sound.suspend() : sound.resume()).catch(() => {});
  }
}

// SDL would swallow every key, and with them reloading, zooming and the address bar.
/** @param {KeyboardEvent} event */
function leaveShortcutToBrowser(event) {
  const chord = (event.ctrlKey || event.metaKey) && /^[lr0+=-]$/i.test(event.key);
  if (chord || event.key === "F5" || event.key === "F12") {
    event.stopImmediatePropagation();
  }
}

function loadHome() {
  game.addRunDependency("home");
  const tellWaiting = () =>
    cover(translated("Velvet Paws is open in another tab. Close that one to play here."), "nothing");
  keepHome(game, tellWaiting, showSaving).then(() => game.removeRunDependency("home"));
}

function begin() {
  running = true;
  // The link is used up, so that a reload does not start its challenge again.
  history.replaceState(null, "", location.pathname + location.search);
  offerFonts(game);
  element("cover").hidden = true;
  element("canvas").focus();
}

// Emscripten adds its own members to this.
const game = /** @type {Game} */ (/** @type {unknown} */ ({
  canvas: element("canvas"),
  arguments: readLink(),
  preRun: [loadHome],
  setStatus: showProgress,
  onRuntimeInitialized: begin,
  printErr: (/** @type {string} */ line) => complaints.push(line),
  onExit: () => stop(complaints.pop() || ""),
  onAbort: stop,
  link: (/** @type {string} */ code) => `${location.href.split("#")[0]}#challenge=${code}`,
  copy,
  setFullScreen,
}));

element("again").textContent = translated("Play");
element("warning").textContent = translated(
  "This browser's storage is full or refused, so nothing is saved. Options can export your records.",
);
element("again").addEventListener("click", () => location.reload());
element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
element("canvas").addEventListener("pointerdown", () => element("canvas").focus());
addEventListener("keydown", leaveShortcutToBrowser, true);
addEventListener("hashchange", () => location.reload());
addEventListener("fullscreenchange", reportFullScreen);
addEventListener("pointerup", followWithSound);
addEventListener("visibilitychange", () => {
  if (running) {
    game.ccall("page_take_turn", null, [], []);
    followWithSound();
  }
});
addEventListener("error", (event) => stop(event.message));
offerFiles(game);

if (typeof WebAssembly === "object") {
  Promise.resolve().then(() => velvetPaws(game)).catch(stop);
} else {
  const lack = translated("Velvet Paws needs WebAssembly, which this browser lacks or has turned off.");
  cover(lack, "nothing");
}
