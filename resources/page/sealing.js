// The other half of `workbench/export/page/sealing.py`.

/** @param {string} salt @param {string} text */
export function digest(salt, text) {
  let value = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${salt}:${text}`)) {
    value = BigInt.asUintN(64, (value ^ BigInt(byte)) * 0x100000001b3n);
  }
  return value.toString(16);
}

/** @param {string} salt @param {string} sealed */
export function unsealed(salt, sealed) {
  let state = Number.parseInt(salt.slice(0, 8), 16);
  const bytes = Uint8Array.from(atob(sealed), (letter) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return letter.charCodeAt(0) ^ (state >>> 24);
  });
  return JSON.parse(new TextDecoder().decode(bytes));
}
