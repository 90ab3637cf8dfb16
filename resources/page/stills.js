// The hints and the solution of a puzzle that is not played, each as a picture with its sentence.

/** @import { Help, Picture } from "./types.js" */
import { drawn, find, made } from "./elements.js";

/** @param {Help} help @param {HTMLElement} article */
export function offerStills(help, article) {
  offerSolution(help, article);
  if (help.told?.length) offerHints(help, article);
}

/** @param {Picture} picture @param {string} label @param {Help} help */
function still({ viewBox, drawing }, label, { shared, parts = [] }) {
  const picture = drawn("svg", { viewBox, role: "img", "aria-label": label });
  // The painters made it, and it has no text.
  picture.innerHTML = shared + drawing.map((number) => parts[number]).join("");
  return picture;
}

/** @param {Help} help @param {HTMLElement} article */
function offerSolution(help, article) {
  const [button, place] = [find(article, "[data-does=solution]"), find(article, ".solution")];
  button.addEventListener("click", () => {
    const isShown = place.hasChildNodes();
    button.textContent = isShown ? "Show the solution" : "Hide the solution";
    if (isShown) return place.replaceChildren();
    place.append(made("p", "", help.caption));
    if (help.figure) place.append(still(help.figure, "A solution", help));
    place.scrollIntoView({ block: "nearest" });
  });
}

/** A hint's picture takes the place of the puzzle's. @param {Help} help @param {HTMLElement} article */
function offerHints(help, article) {
  const [told, place] = [help.told ?? [], find(article, ".still")];
  const [earlier, later] = ["earlier", "hint"].map((does) => find(article, `[data-does=${does}]`));
  let number = 0; // of the hint on show, from 1
  const go = (/** @type {number} */ by) => {
    number = Math.min(Math.max(number + by, 0), told.length);
    const step = told[number - 1];
    article.classList.toggle("hinted", number > 0);
    place.replaceChildren(...(step ? [still(step, `Hint ${number}`, help)] : []));
    find(article, ".notice p").textContent = step
      ? `${number} of ${told.length}: ${step.sentence}`
      : "";
    later.textContent = number ? "Next hint" : "Hint";
    earlier.hidden = !number;
    later.hidden = number === told.length;
    if (earlier.hidden || later.hidden) (earlier.hidden ? later : earlier).focus();
  };
  earlier.addEventListener("click", () => go(-1));
  later.addEventListener("click", () => go(1));
}
