// Files on their way into the game's memory, and out of it.

// One more than the game takes. It refuses a larger file by its size, so the rest is not read.
const BYTES_MAX = (256 << 20) + 1;

/** @type {(game: Game, files: FileList | null) => Promise<void>} */
async function take(game, files) {
  if (files && files[0]) {
    const path = `/tmp/${files[0].name}`;
    const bytes = await files[0].slice(0, BYTES_MAX).arrayBuffer();
    game.FS.writeFile(path, new Uint8Array(bytes));
    game.ccall("page_drop", null, ["string"], [path]);
  }
}

/** @type {(game: Game, path: string) => void} */
function download(game, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  URL.revokeObjectURL(link.href);
  // Nobody can look into this folder, so it would only fill the storage.
  if (path.includes("/shared/")) {
    game.FS.unlink(path);
  }
}

/** @param {Game} game */
export function offerFiles(game) {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
  game.download = (path) => download(game, path);
  game.pickFile = () => picker.click();
  picker.addEventListener("change", () => take(game, picker.files).then(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(game, event.dataTransfer && event.dataTransfer.files);
  });
}
