// Starts the page, and moves between the puzzles of a collection.
/** @import { Puzzle } from "./types.js" */
import { find, findAll, showVerdict } from "./elements.js";
import { start } from "./puzzle.js";
import { digest } from "./sealing.js";
import { recall, remember } from "./storage.js";

/** @type {Puzzle[]} */
const puzzles = JSON.parse(find(document, "#puzzles").textContent ?? "");
const articles = findAll(document, "article");
const entries = findAll(document, "#list button");
const collection = digest("collection", puzzles.map((each) => each.id).join());
const started = new Set();
let front = 0;

function showProgress() {
  if (!entries.length) return;
  const solved = puzzles.map((each) => recall(each.id).solved === true);
  entries.forEach((entry, place) => {
    const verdict = solved[place] ? "holds" : "open";
    showVerdict(find(entry, ".verdict"), verdict, solved[place] ? "solved" : "not solved");
    entry.setAttribute("aria-current", String(place === front));
    find(articles[place], "h2").classList.toggle("solved", solved[place]);
  });
  const count = solved.filter(Boolean).length;
  find(document, ".contents").textContent = `${front + 1} of ${puzzles.length} · ${count} solved`;
  find(document, ".previous").setAttribute("aria-disabled", String(front === 0));
  find(document, ".next").setAttribute("aria-disabled", String(front === puzzles.length - 1));
}

/** @param {number} place */
function bringUp(place) {
  if (!puzzles[place]) return;
  front = place;
  articles.forEach((article, each) => {
    article.hidden = each !== place;
  });
  if (!started.has(place)) start(puzzles[place], articles[place], showProgress);
  started.add(place);
  if (entries.length) remember(collection, { front });
  showProgress();
}

/** @param {boolean} isOpen */
function showList(isOpen) {
  find(document, "#list").hidden = !isOpen;
  find(document, ".contents").setAttribute("aria-expanded", String(isOpen));
}

if (entries.length) {
  find(document, ".previous").addEventListener("click", () => bringUp(front - 1));
  find(document, ".next").addEventListener("click", () => bringUp(front + 1));
  find(document, ".contents").addEventListener("click", () => {
    showList(Boolean(find(document, "#list").hidden));
  });
  entries.forEach((entry, place) => {
    entry.addEventListener("click", () => {
      showList(false);
      bringUp(place);
      find(articles[place], "h2").focus();
    });
  });
}
const last = Number(recall(collection).front);
bringUp(puzzles[last] ? last : 0);
// This comes last, so that a browser too old for the script still shows the figure.
document.documentElement.classList.add("live");
