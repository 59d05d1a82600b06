import { expect, test } from "vitest";
import { sumSpend } from "@/lib/query/spend";
import { moversOf } from "./movers";

const week = (...rows) => ({
  mondays: [""],
  spend: rows.map(([project, model, output]) => ({ ...sumSpend([]), project, model, agent: "main", calls: 1, output })),
});
const namesOf = (now, before) => moversOf(now, before, "billable").map(({ name }) => name);

test("an agent that only adds up the listed projects is left out", () => {
  const before = week(["shop", "large", 10], ["blog", "large", 10]);
  expect(namesOf(week(["shop", "large", 600], ["blog", "large", 500]), before)).toEqual(["shop", "blog"]);
});

test("a move that is a project's and a model's alike goes by the project", () => {
  const [steady, small] = [
    ["blog", "small", 50],
    ["shop", "small", 50],
  ];
  const movers = moversOf(week(["shop", "large", 600], small, steady), week(small, steady), "billable");
  expect(movers).toMatchObject([{ name: "shop", aliases: [{ name: "large" }] }]);
});

test("a model that takes over in a steady project is a move of its own", () => {
  const steady = ["blog", "small", 50];
  const [now, before] = [week(["shop", "new", 700], steady), week(["shop", "old", 600], steady)];
  expect(namesOf(now, before)).toEqual(["new", "old", "shop"]);
});

test("a stray call without a price hides no move in cost", () => {
  const costing = (cost, unpricedCalls) => {
    const { mondays, spend } = week(["shop", "large", 10]);
    return { mondays, spend: [{ ...spend[0], calls: 1000, cost, unpricedCalls }] };
  };
  expect(moversOf(costing(90, 1), costing(20, 0), "cost")).toMatchObject([{ name: "shop", value: 90, usual: 20 }]);
});

test("a project stays beside the models that it used", () => {
  const now = week(["shop", "large", 600], ["shop", "small", 500]);
  expect(namesOf(now, week(["blog", "large", 1]))).toEqual(["shop", "large", "small"]);
});
