// The Japanese and Chinese fonts, which are fetched only when the game first opens one.

/**
 * The game is in the middle of a frame and cannot wait, and only text can be fetched at once.
 * @param {string} address
 * @returns {Uint8Array} empty on failure
 */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  const text = request.status === 200 ? request.responseText : "";
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

/** @param {Game} game */
export function offerFonts(game) {
  for (const name of ["ja-display", "ja-text", "zh_CN-display", "zh_CN-text"]) {
    const path = `/assets/fonts/${name}.otf`;
    /** @type {Uint8Array} */
    let bytes;
    const contents = () => (bytes = bytes || fetchNow(`fonts/${name}.otf`));
    game.FS.writeFile(path, new Uint8Array());
    Object.defineProperties(game.FS.lookupPath(path).node, {
      contents: { get: contents },
      usedBytes: { get: () => contents().length },
    });
  }
}
