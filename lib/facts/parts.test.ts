import fc from "fast-check";
import { expect, test } from "vitest";
import { newCall } from "./create";
import { mergeFacts } from "./merge";
import { cutIntoParts } from "./parts";

const NO_TOKENS = { input: 0, cacheWrite: 0, cacheWrite1h: 0, cacheRead: 0 };

/** Few ids, so that they repeat. Every other one can be a cut. */
const line = fc.record({ id: fc.nat(40).map((number) => number * 256), output: fc.nat(9), wait: fc.nat(1) });

function readOf(lines, fileId) {
  let clock = 1;
  const calls = lines.map(({ id, output, wait }, offset) => {
    clock += wait;
    return { ...newCall(id, clock, "model", { ...NO_TOKENS, output }), clock, fileId, offset };
  });
  return mergeFacts([calls]);
}

test("a thread's parts hold each of its facts once, as a merge of the whole gives it", () => {
  let mostParts = 0;
  const property = fc.property(fc.array(fc.array(line, { size: "medium" }), { maxLength: 4 }), (files) => {
    const reads = files.map((lines, fileId) => () => readOf(lines, fileId));
    const parts = cutIntoParts(reads, 3);
    mostParts = Math.max(mostParts, parts.length);
    const byId = (facts) => facts.toSorted((a, b) => a.id - b.id);
    const whole = mergeFacts(reads.map((read) => read()));
    expect(byId(parts.flatMap((part) => mergeFacts(part.reads())))).toEqual(byId(whole));
  });
  fc.assert(property, { seed: 2027, numRuns: 100 });
  expect(mostParts).toBeGreaterThan(5);
});
