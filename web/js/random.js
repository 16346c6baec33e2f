// Ids and seeds.

/**
 * Unlike `crypto.randomUUID`, this works on a club's network without HTTPS.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
