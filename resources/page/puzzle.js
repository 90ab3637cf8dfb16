// Brings one puzzle to life: its pieces if it has any, its answer box and its solution.
/** @import { Help, Puzzle } from "./types.js" */
import { spellings } from "./answers.js";
import { find, findAll } from "./elements.js";
import { Play } from "./play.js";
import { digest, unsealed } from "./sealing.js";
import { offerStills } from "./stills.js";
import { recall, remember } from "./storage.js";

/** @param {Puzzle} puzzle @param {HTMLElement} article @param {() => void} changed */
export function start(puzzle, article, changed) {
  /** @type {Help | null} */
  const help = puzzle.help ? unsealed(puzzle.id, puzzle.help) : null;
  const setSolved = (solved = true) => {
    remember(puzzle.id, { solved });
    changed();
  };
  // Where there is a question, the tick waits for its answer.
  const won = findAll(article, ".answer").length ? () => {} : setSolved;
  if (puzzle.game) new Play(puzzle.id, puzzle.game, help, article, won);
  else if (help) offerStills(help, article);
  for (const form of findAll(article, ".answer")) takeAnswers(puzzle, form, setSolved);
  for (const box of /** @type {HTMLInputElement[]} */ (findAll(article, ".done"))) {
    box.checked = recall(puzzle.id).solved === true;
    box.addEventListener("change", () => setSolved(box.checked));
  }
}

/** @param {Puzzle} puzzle @param {HTMLElement} form @param {() => void} solved */
function takeAnswers({ id, replies }, form, solved) {
  const [input, status] = [/** @type {HTMLInputElement} */ (find(form, "input")), find(form, "p")];
  const check = () => {
    const found = spellings(input.value).flatMap((each) => replies[digest(id, each)] ?? []);
    const reply = found.find((each) => each.solves) ?? found[0];
    status.textContent = reply?.sentence ?? toAnythingElse(input.value);
    status.className = reply?.solves ? "good" : "";
    remember(id, { answered: reply?.solves });
    if (reply?.solves) solved();
  };
  input.value = String(recall(id).answer ?? "");
  if (recall(id).answered) check();
  input.addEventListener("input", () => {
    status.textContent = "";
    remember(id, { answer: input.value, answered: false });
  });
  // This is no real form, since a blog's frame may forbid those.
  const send = () => {
    check();
    status.scrollIntoView({ block: "nearest" });
  };
  find(form, "button").addEventListener("click", send);
  input.addEventListener("keydown", (event) => event.key === "Enter" && send());
}

/** A sentence may have been misread, so it is not flatly called wrong. @param {string} typed */
function toAnythingElse(typed) {
  if (!typed.trim()) return "Type your answer first.";
  const isSentence = /[a-z]\s+\w/i.test(typed);
  return isSentence
    ? "That was not read as the answer. To be sure, type the answer alone."
    : "That is not the answer.";
}
