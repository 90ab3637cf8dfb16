// The reader's progress. Where the browser forbids storage, it lasts until the page is closed.

/** @type {Map<string, Record<string, unknown>>} */
const kept = new Map();

/** What was remembered under this name. Anything may have written it, so check before use.
 * @param {string} name */
export function recall(name) {
  if (!kept.has(name)) {
    try {
      kept.set(name, { ...JSON.parse(localStorage.getItem(`puzzle-workbench:${name}`) ?? "{}") });
    } catch {
      kept.set(name, {});
    }
  }
  return kept.get(name) ?? {};
}

/** @param {string} name @param {Record<string, unknown>} changes */
export function remember(name, changes) {
  kept.set(name, { ...recall(name), ...changes });
  try {
    localStorage.setItem(`puzzle-workbench:${name}`, JSON.stringify(kept.get(name)));
  } catch {
    // The copy in `kept` has to do.
  }
}
