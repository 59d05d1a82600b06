import fc from "fast-check";
import { expect, test } from "vitest";
import { chargeFor, WEIGHTS, weightedOf } from "@/lib/facts/usage";
import { sumSpend } from "@/lib/query/spend";
import { sumBy } from "@/lib/util/collections";
import { archiveOf } from "@/test/archive";
import { Conversation } from "@/test/conversation";
import { averageWeeks } from "./average-week";
import { inSteps, whyOf } from "./why";

const scaled = (factor, rates = WEIGHTS) =>
  Object.fromEntries(Object.entries(rates).map(([name, weight]) => [name, (weight * factor) / 1e6]));
const RATES = {
  small: scaled(1),
  large: scaled(5),
  newLarge: scaled(5),
  otherMaker: scaled(1.25, { ...WEIGHTS, write5m: 1, output: 8 }),
  free: scaled(0),
  unpriced: scaled(0),
};

/** Some work on one model. `missed` is the share of its writes that the cache should have served. */
function work({ model = "small", price = 1, times = 1, output = 100_000, missed = 0, scripted = false } = {}) {
  const rates = scaled(price * 1e6, RATES[model]);
  const tokens = {
    input: 0,
    cacheWrite: 400_000 * times,
    cacheWrite1h: 0,
    cacheRead: 5e6 * times,
    output: output * times,
  };
  const surchargeAt = ({ write5m, read }) => missed * tokens.cacheWrite * (write5m - read);
  return {
    ...sumSpend([]),
    ...tokens,
    ...{ model, scripted, calls: 1, unpricedCalls: Number(model === "unpriced"), cost: chargeFor(tokens, rates) },
    write5mCost: tokens.cacheWrite * rates.write5m,
    readCost: tokens.cacheRead * rates.read,
    miss: { model, cost: surchargeAt(rates), weighted: surchargeAt(WEIGHTS) },
  };
}

const stretch = (requests, spend, weeks = 1) => ({
  mondays: Array(weeks).fill(""),
  spend,
  involved: { requests },
  misses: spend.filter(({ scripted }) => !scripted).map(({ miss }) => miss),
});

const effectsOf = ({ causes }) =>
  Object.fromEntries(causes.map(({ name, effect }) => [name, Number(effect.toFixed(4))]));

// The usual week: 10 requests and 1.5 million weighted tokens, for $1.50.
test.each([
  ["twice the requests", stretch(20, [work({ times: 2 })]), { requests: 1.5 }],
  ["requests twice as large", stretch(10, [work({ times: 2 })]), { size: 1.5 }],
  ["both, which share what they add together", stretch(20, [work({ times: 4 })]), { requests: 2.25, size: 2.25 }],
  ["a tenth of the requests, twice as large", stretch(1, [work({ times: 0.2 })]), { requests: -1.35, size: 0.15 }],
  ["a dearer model", stretch(10, [work({ model: "large" })]), { models: 6 }],
  ["a higher price", stretch(10, [work({ price: 2 })]), { prices: 1.5 }],
  ["a script", stretch(10, [work(), work({ model: "large", missed: 1, scripted: true })]), { scripted: 7.5 }],
  ["an idle week", stretch(0, []), { requests: -1.5 }],
  ["work that nobody asked for", stretch(0, [work({ times: 2 })]), { requests: -1.5, unasked: 3 }],
  ["an unpriced model, in weighted tokens", stretch(10, [work({ model: "unpriced", times: 2 })]), { size: 1_500_000 }],
  ["the same week", stretch(10, [work()]), {}],
])("puts a change down to its one cause: %s", (_, week, effects) => {
  expect(effectsOf(whyOf(week, stretch(40, [work({ times: 4 })], 4)))).toEqual(effects);
});

test("one model whose output is dearer than the weights assume is no mix of models, and no new price", () => {
  const weekOf = (output) => stretch(10, [work({ model: "otherMaker", output })]);
  expect(effectsOf(whyOf(weekOf(300_000), weekOf(100_000)))).toEqual({ size: 2 });
});

test("a dearer mix is not put down to a model that replaced one of the same price", () => {
  const before = stretch(10, [work({ model: "large", times: 2 }), work({ times: 8 })]);
  const week = stretch(10, [work({ model: "newLarge", times: 3 }), work({ times: 7 })]);
  const [{ name, evidence }] = whyOf(week, before).causes;
  expect(name).toBe("models");
  expect(evidence).toMatchObject({
    models: ["large", "newLarge"],
    value: expect.closeTo(0.3),
    usual: expect.closeTo(0.2),
  });
});

test("a stray call without a price leaves the causes in money", () => {
  const week = stretch(20, [work({ times: 2 }), work({ model: "unpriced", times: 0.001 })]);
  const why = whyOf(week, stretch(10, [work()]));
  expect(why).toMatchObject({ unit: "cost", unpricedCalls: 1 });
  expect(effectsOf(why).requests).toBeCloseTo(1.5);
});

test("cache misses that only keep pace with the requests are no cause", () => {
  const weekOf = (times) => stretch(10 * times, [work({ times, missed: 0.5 })]);
  expect(effectsOf(whyOf(weekOf(3), weekOf(1)))).toEqual({ requests: 3 });
});

test("a quiet week's cache misses add no more than they cost", () => {
  const quiet = work({ missed: 1 });
  const { misses } = effectsOf(whyOf(stretch(10, [quiet]), stretch(500, [work({ times: 50 })])));
  expect(misses).toBeCloseTo(quiet.miss.cost);
});

test("the effects add up to the change, exactly and once rounded", () => {
  const someWork = fc.record({
    model: fc.constantFrom("small", "small", "large", "large", "otherMaker", "otherMaker", "free", "unpriced"),
    price: fc.constantFrom(1, 1, 0.33, 6),
    times: fc.constantFrom(0, 0.001, 1, 7, 3000),
    output: fc.nat(900_000),
    missed: fc.constantFrom(0, 0.3, 1),
    scripted: fc.boolean(),
  });
  const stretchOf = (weeks) =>
    fc
      .tuple(fc.constantFrom(0, 1, 12, 900), fc.array(someWork.map(work), { maxLength: 5 }), weeks)
      .map((parts) => stretch(...parts));
  const steps = fc.constantFrom(1, 0.01, 0.01 / 0.92);
  const property = fc.property(
    stretchOf(fc.constant(1)),
    stretchOf(fc.integer({ min: 1, max: 4 })),
    steps,
    (week, before, step) => {
      const why = whyOf(week, before);
      const amountOf = ({ spend }) => sumBy(spend, (row) => (why.unit === "cost" ? row.cost : weightedOf(row)));
      const [spent, usual] = [amountOf(week), amountOf(before) / before.mondays.length];
      const left = spent - usual - sumBy(why.causes, ({ effect }) => effect);
      expect(Math.abs(left)).toBeLessThanOrEqual(1e-8 * (spent + usual));
      for (const { effect } of why.causes.filter(({ name }) => ["requests", "size"].includes(name))) {
        const { now, usual: then } = averageWeeks(week, before, why.unit);
        expect(Math.abs(effect)).toBeLessThanOrEqual(1.000001 * (effect < 0 ? then : now).repriced);
      }

      const shown = inSteps(why, step);
      expect(shown.spent).toBe(Math.round(spent / step));
      expect(Math.abs(shown.usual - usual / step)).toBeLessThan(0.501);
      expect(sumBy(shown.causes, ({ effect }) => effect)).toBe(shown.spent - shown.usual);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("each cause is shown at its nearest step, where those add up", () => {
  const causes = Object.entries({ requests: 8.3, size: 1.6 }).map(([name, effect]) => ({ name, effect }));
  expect(inSteps({ usual: 100.4, spent: 110.3, causes }, 1)).toMatchObject({
    usual: 100,
    spent: 110,
    causes: [{ effect: 8 }, { effect: 2 }],
  });
});

test("the report finds a cache miss in transcripts, and leaves a script's with its spend", async () => {
  const talk = (session, start, lost, envelope) =>
    new Conversation({ session, start, ...envelope }).ask().step().ask().step({ lost });
  const archive = archiveOf(
    talk("before", "2025-03-03T09:00:00Z", 0),
    talk("after", "2025-03-10T09:00:00Z", 10_000),
    talk("script", "2025-03-11T09:00:00Z", 10_000, { entrypoint: "sdk-cli" }),
  );
  // 10,000 tokens written at $3.75 a million, which would have been read at $0.30.
  const script = await archive.totals({ from: "2025-03-11" });
  expect(await archive.report("why")).toMatchObject([
    { week: "2025-03-10", cause: "scripted", unit: "cost", effect: script.cost_usd },
    { cause: "misses", effect: 0.0345, reference: 0 },
  ]);
  expect(await archive.report("why", { week: "2025-03-03" })).toEqual([]);
});
