// Small helpers for finding and making elements. Words only ever go in as text.
/** @import { Look, Rect } from "./types.js" */

const CELL = 60; // The pictures are drawn with so many units to a cell.

/** @param {ParentNode} parent @param {string} selector */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** An element that the template is known to have. @param {ParentNode} parent @param {string} selector */
export function find(parent, selector) {
  return findAll(parent, selector)[0];
}

/** @param {string} tag @param {string} className */
export function made(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Puts an element on the board, or gives it a size in cells. @param {HTMLElement} element @param {Rect} rect */
export function placed(element, rect) {
  ["--x", "--y", "--w", "--h"].forEach((name, place) => {
    element.style.setProperty(name, String(rect[place]));
  });
  return element;
}

/** @param {string} tag @param {Record<string, string>} attributes */
export function drawn(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A piece's picture, which fills the element that it is put in. @param {Look} look */
export function pictureOf(look) {
  const [wide, high] = [look.columns * CELL, look.rows * CELL];
  const picture = drawn("svg", { viewBox: `${-wide / 2} ${-high / 2} ${wide} ${high}` });
  const transform = `rotate(${90 * look.turns}) scale(${look.mirrored ? -1 : 1} 1)`;
  picture.append(drawn("use", { href: `#${look.sprite}`, transform }));
  return picture;
}

/** Shows a tick, a cross or neither. @param {HTMLElement} element @param {string} verdict */
export function showVerdict(element, verdict, words = verdict) {
  element.className = `verdict ${verdict}`;
  element.setAttribute("aria-label", words);
  element.setAttribute("aria-hidden", String(!words));
}
