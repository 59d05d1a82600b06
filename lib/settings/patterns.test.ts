import { expect, test } from "vitest";
import { checkPattern } from "./patterns";

test.each(["*.log", "**/*.{log,md}", "docs/", "app/[id]/page.tsx", "app/(shop)/*", "My notes/*.md", "C:/logs/*"])(
  "%s is a pattern",
  (text) => expect(() => checkPattern("files", text)).not.toThrow(),
);

test.each([
  ["*.log, *.md", /one pattern/],
  ["*.log *.md", /one pattern/],
  ["a.lock;b.lock", /one pattern/],
  ["!*.md", /exception/],
  ["[", /cannot match/],
  ["*.{log", /cannot match/],
  ['"*.log"', /cannot match/],
  ["logs\\*.log", /cannot match/],
])("%s is refused", (text, why) => expect(() => checkPattern("files", text)).toThrow(why));
