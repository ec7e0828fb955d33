// Keeps the game's home folder, which is in memory, in the browser's IndexedDB.

const HOME = "/home/web_user";
const SAVE_EVERY_MS = 400;

/**
 * Each tab would write its own picture of the folder over the other's, so only one plays at a time.
 * @param {() => void} tellWaiting
 * @returns {Promise<void>} once this tab has the folder, which it keeps until it closes
 */
function takeTurn(tellWaiting) {
  return new Promise((taken, refused) => {
    const waiting = setTimeout(tellWaiting, 500);
    const hold = () => {
      clearTimeout(waiting);
      taken();
      return new Promise(() => {});
    };
    Promise.resolve()
      .then(() => navigator.locks.request("velvet-paws", hold))
      .catch((error) => {
        clearTimeout(waiting);
        refused(error);
      });
  });
}

/**
 * @param {Game} game
 * @param {boolean} load
 * @returns {Promise<void>}
 */
function synchronise(game, load) {
  return new Promise((done, failed) => {
    game.FS.syncfs(load, (error) => (error ? failed(error) : done()));
  });
}

/**
 * A folder that could not be loaded is never saved, since that would erase what is there.
 * @param {Game} game
 * @param {() => void} tellWaiting
 * @param {(saving: boolean) => void} tellSaving
 * @returns {Promise<void>} once the game may start
 */
export async function keepHome(game, tellWaiting, tellSaving) {
  try {
    await takeTurn(tellWaiting);
    game.FS.mount(game.IDBFS, {}, HOME);
    await synchronise(game, true);
  } catch {
    tellSaving(false);
    return;
  }
  let saving = Promise.resolve();
  const save = () => {
    saving = saving
      .then(() => synchronise(game, false))
      .then(() => tellSaving(true), () => tellSaving(false));
    return saving;
  };
  const saveRegularly = () => save().then(() => setTimeout(saveRegularly, SAVE_EVERY_MS));
  saveRegularly();
  addEventListener("visibilitychange", save); // a hidden page may get no more turns
}
