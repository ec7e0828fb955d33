// The page's own few words. tools/package/web takes their translations from the game's catalogues.
import catalogues from "./catalogues.js";

const language = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code === "en" || code in catalogues);

/** @type {(english: string) => string} */
export const translated = (english) => (catalogues[language || "en"] || {})[english] || english;
