import { expect, test } from "vitest";
import { parseSettings } from "@/lib/settings/file";
import { withIds } from "./recorded";

const idsOf = (...changes) => withIds(parseSettings({ changes }).changes).map(({ id }) => id);
const [first, second] = ["First", "Second"].map((label) => ({ day: "2025-03-10", label }));

test("changes written by hand keep their ids when another comes or goes", () => {
  expect(idsOf(first, second)).toEqual([...idsOf(first), ...idsOf(second)]);
});

test("copies of an entry get ids of their own", () => {
  expect(new Set(idsOf(first, first, { ...first, id: "a" }, { ...second, id: "a" })).size).toBe(4);
});
