import { expect, test } from "vitest";
import { parseSettings } from "@/lib/settings/file";
import { readJudge } from "./reads";

test.each([
  ["*.log", "/home/ana/.cache/app.log", true],
  ["*.log", "/home/ana/app.log.ts", false],
  ["package-lock.json", "/shop/web/package-lock.json", true],
  ["data/*.csv", "/shop/data/a.csv", true],
  ["./data/*.csv", "/shop/data/old/a.csv", false],
  ["dist/", "/shop/dist/js/app.js", true],
  ["**/*.{csv,tsv}", "C:\\shop\\a.tsv", true],
  ["/shop/*.md", "/shop/a.md", true],
  ["/shop/*.md", "/old/shop/a.md", false],
  ["/shop/*.md", "/shop/.claude/worktrees/fix/a.md", true],
  ["!*.md", "/shop/a.ts", false],
  ["[(", "/shop/a.ts", false],
])("%s against %s: %s", (glob, path, isListed) => {
  const judge = readJudge(parseSettings({ rules: { neverReadWhole: [glob] } }).rules);
  expect(judge({ path, whole: true, linesFromTop: 0, fileLines: 1 })).toBe(isListed ? "never_read_whole" : null);
});
