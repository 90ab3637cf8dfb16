// What a typed answer can mean, spelt as `workbench/export/page/answers.py` spells answers.
import { rising } from "./arithmetic.js";

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER_WORDS = new Map([
  ...UNITS.map((word, value) => /** @type {const} */ ([word, value])),
  ...TENS.map((word, place) => /** @type {const} */ ([word, 20 + 10 * place])),
  ["blank", 0],
  ["nought", 0],
]);
const COMPOUND = new RegExp(`\\b(${TENS.join("|")})[ -](${UNITS.slice(1, 10).join("|")})\\b`, "g");
const YES_OR_NO = /^(y|yes|yeah|n|no|nope)\s*($|[,.;:!-]|\b(they|it|because)\b)/;
const LEAD_IN = /\b(?:is|are)\b|=|:\s/;
// A minus sign that follows a digit only parts two numbers.
const NUMBER = /(^|\D)(-?)(\d+)(?:\.(\d+)|\s*\/\s*(\d+))?/g;

/** The text in plain letters and signs, with its number words as numbers. @param {string} typed */
function inFigures(typed) {
  const worth = (/** @type {string} */ word) => NUMBER_WORDS.get(word) ?? 0;
  return typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/⁄/g, "/")
    .replace(COMPOUND, (_, tens, units) => String(worth(tens) + worth(units)))
    .replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.get(word) ?? word))
    .replace(/(^|[\s-])\.(?=\d)/g, (_, before) => `${before}0.`);
}

/** @param {bigint} top @param {bigint} over */
function inLowestTerms(top, over) {
  let [common, rest] = [top < 0n ? -top : top, over];
  while (rest) [common, rest] = [rest, common % rest];
  if (!over) return "undefined";
  return over === common ? `${top / common}` : `${top / common}/${over / common}`;
}

/** @param {string} text */
function numbersIn(text) {
  const spaced = text.replace(/(\d)-/g, "$1 ").replace(/-/g, " -");
  return [...spaced.matchAll(NUMBER)].map(([, before, sign, whole, decimals = "", over]) => {
    const top = BigInt(`${sign || before === "-" ? "-" : ""}${whole}${decimals}`);
    return inLowestTerms(top, over ? BigInt(over) : 10n ** BigInt(decimals.length));
  });
}

/** The text as dominoes, in any order and either way round. @param {string[]} pips */
function asDominoes(pips) {
  const pairs = [];
  for (let place = 0; place < pips.length; place += 2) {
    pairs.push([Number(pips[place]), Number(pips[place + 1])].sort((one, other) => other - one));
  }
  pairs.sort((one, other) => other[0] - one[0] || other[1] - one[1]);
  return pairs.map((pair) => pair.join("-")).join(" ");
}

/** @param {string[]} numbers */
function inOrder(numbers) {
  if (numbers.every((each) => !each.includes("/") && each !== "undefined")) {
    return rising(numbers.map(BigInt)).join(" ");
  }
  const size = (/** @type {string} */ each) =>
    each
      .split("/")
      .map(Number)
      .reduce((a, b) => a / b);
  return [...numbers].sort((one, other) => size(one) - size(other)).join(" ");
}

/** The readings of some figures, since `1,984` can be one number or two. @param {string} text */
function readings(text) {
  const improper = (/** @type {string[]} */ ...[, whole, top, over]) =>
    `${BigInt(whole) * BigInt(over) + BigInt(top)}/${over}`;
  const lists = [
    text,
    text.replace(/(\d),(?=\d{3}\b)/g, "$1"),
    text.replace(/(\d)[ .'’](?=\d{3}\b)/g, "$1"),
    text.replace(/(\d),(?=\d)/g, "$1."),
    text.replace(/(\d+) +(\d+)\/(\d+)/g, improper),
  ].map(numbersIn);
  const pips = text.replace(/double[ -]?(\d+)/g, "$1-$1").match(/\d+/g) ?? [];
  return [
    ...lists.flatMap((numbers) => [numbers.join(" "), `all ${inOrder(numbers)}`]),
    asDominoes(pips),
    asDominoes([...pips.join("")]),
  ];
}

/** Every answer that the text can mean. @param {string} typed */
export function spellings(typed) {
  const text = inFigures(typed).trim();
  const word = YES_OR_NO.exec(text)?.[1];
  if (word) {
    // A figure that is given as the reason must be right too.
    const said = word.startsWith("y") ? "yes" : "no";
    return /\d/.test(text) ? readings(text).map((each) => `${said} ${each}`) : [said];
  }
  if (/^(none|no domino(es)?)\W*$/.test(text)) return ["none"];
  if (/\bnot\b|n['’]t\b/.test(text)) return [];
  // A whole sentence may repeat numbers of the question before it gives the answer.
  const parts = [text, text.split(LEAD_IN).at(-1) ?? ""];
  // A colour is answered by its name.
  const names = parts.filter((part) => !/\d/.test(part));
  return [...parts.flatMap(readings), ...names.map((name) => name.replace(/^\W+|\W+$/g, ""))];
}
