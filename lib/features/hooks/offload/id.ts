const PREFIX = "tokentab-output-";
const DIGITS = 12;

/** Every part of a reference that an agent could copy holds the id, and no other text looks like one. */
export const OUTPUT_ID = new RegExp(`${PREFIX}[0-9a-f]{${DIGITS}}`);

export function idFromChecksum(sha256: string): string {
  return PREFIX + sha256.slice(0, DIGITS);
}

export function isOutputId(text: string): boolean {
  return OUTPUT_ID.exec(text)?.[0] === text;
}
