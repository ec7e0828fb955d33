// tools/words/page.py writes catalogues.js: for each language, each English text's translation.
declare const catalogues: Record<string, Record<string, string>>;
export default catalogues;
