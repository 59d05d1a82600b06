/**
 * An even number under 2^53 for a key that names a fact: bryc's public-domain cyrb53.
 * It fits a JavaScript number and costs a tenth of a `node:crypto` hash. Archives hold these ids: never change it.
 */
export function factId(key: string): number {
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    low = Math.imul(low ^ code, 2654435761);
    high = Math.imul(high ^ code, 1597334677);
  }
  low = Math.imul(low ^ (low >>> 16), 2246822507) ^ Math.imul(high ^ (high >>> 13), 3266489909);
  high = Math.imul(high ^ (high >>> 16), 2246822507) ^ Math.imul(low ^ (low >>> 13), 3266489909);
  return 2 ** 32 * (high & 0x1fffff) + ((low & ~1) >>> 0);
}

/** A result's id is the odd number after its tool call's, so the pair needs no stored link. */
export function resultId(toolCall: number): number {
  return toolCall + 1;
}

export function toolCallId(result: number): number {
  return result - 1;
}

/** Recognises one brief in a parent's transcript and in its agent's. */
export function textId(text: string): number {
  return factId(text.trim().slice(0, 1000));
}
