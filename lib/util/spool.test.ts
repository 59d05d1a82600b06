import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { MOST_BYTES_IN_MEMORY, spool } from "./spool";

test.each([0, 3, MOST_BYTES_IN_MEMORY / 1000])(
  "%i parts are all taken at once, and read back whole",
  async (length) => {
    const parts = Array.from({ length }, (_, index) => `${index}${"é".repeat(1000)}`);
    const source = parts.values();
    const stream = spool(source);
    expect(source.next().done).toBe(true);
    expect(await text(stream)).toBe(parts.join(""));
  },
);
