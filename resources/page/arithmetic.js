// The tests and relations of `solvers/rules`, on whole numbers of any length.

/** The largest number whose power is at most `value`. @param {bigint} value @param {bigint} power */
function root(value, power) {
  let [low, high] = [0n, value + 1n];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    [low, high] = middle ** power <= value ? [middle, high] : [low, middle];
  }
  return low;
}

/** @param {bigint} value */
function isPrime(value) {
  for (let factor = 2n; factor * factor <= value; factor++) {
    if (value % factor === 0n) return false;
  }
  return value > 1n;
}

/** @type {Record<string, (value: bigint, target: bigint[]) => boolean>} */
export const TESTS = {
  equal: (value, [target]) => value === target,
  not_equal: (value, [target]) => value !== target,
  less: (value, [target]) => value < target,
  greater: (value, [target]) => value > target,
  between: (value, [least, most]) => least <= value && value <= most,
  one_of: (value, targets) => targets.includes(value),
  multiple: (value, [target]) => value % target === 0n,
  odd: (value) => value % 2n === 1n,
  even: (value) => value % 2n === 0n,
  square: (value) => root(value, 2n) ** 2n === value,
  cube: (value) => root(value, 3n) ** 3n === value,
  triangular: (value) => TESTS.square(8n * value + 1n, []),
  prime: isPrime,
};

/** What is written beside a value that passes. @type {Record<string, (value: bigint) => string>} */
export const NOTES = {
  square: (value) => `${root(value, 2n)}²`,
  cube: (value) => `${root(value, 3n)}³`,
  triangular: (value) => `T(${(root(8n * value + 1n, 2n) - 1n) / 2n})`,
  prime: () => "prime",
};

/** @type {Record<string, (values: bigint[]) => boolean>} */
export const RELATIONS = {
  equal: (values) => new Set(values).size <= 1,
  different: (values) => new Set(values).size === values.length,
  increasing: (values) => values.slice(1).every((value, place) => values[place] < value),
  decreasing: (values) => values.slice(1).every((value, place) => values[place] > value),
};

/** @param {bigint[]} values */
export function rising(values) {
  return [...values].sort((one, other) => Number(one - other));
}
