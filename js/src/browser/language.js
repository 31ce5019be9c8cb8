// Which language the visitor reads.

/** Where the plain page keeps the visitor's choice. */
export const LANGUAGE_KEY = "bonsai-widget:language";

/**
 * The language that was chosen, or else the browser's first language that has a catalogue.
 * @param {string[]} known @param {unknown} [chosen]
 */
export function preferredLanguage(known, chosen) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [String(chosen), ...wanted].find((language) => known.includes(language)) ?? known[0];
}
