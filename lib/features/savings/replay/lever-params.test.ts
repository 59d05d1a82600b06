import { expect, test } from "vitest";
import { hrefWith } from "@/lib/query/links";
import { UserError } from "@/lib/util/errors";
import { leverParams, parseLevers } from "./lever-params";

const parse = (query) => parseLevers(new URLSearchParams(query));

test("every lever survives the address", () => {
  const levers = {
    compact: { at: 40, of: "percent" },
    cap: { tokens: 5000, files: ["/shop/a, b&c.ts", "*.log"] },
    remove: { skills: ["git:commit"], servers: ["crm"], instructionLines: 0 },
    model: [{ agent: "a=b", model: "claude-haiku-4-5" }],
    cache: { lifetime: "1h", scope: "agents" },
    drop: { afterCalls: 20 },
  };
  expect(parse(hrefWith("", new URLSearchParams(), leverParams(levers)))).toEqual(levers);
});

test("an empty form pulls no lever", () => {
  expect(
    parse("compact=&cap=&never-whole=%0D%0A&instruction-lines=&run-on=&cache=&cache-for=main&drop-after="),
  ).toEqual({});
});

test.each(["150000", "150k", "150 K", "150,000", "150\u202f000"])("%s is a number of tokens", (compact) => {
  expect(parse({ compact }).compact).toEqual({ at: 150_000, of: "tokens" });
});

test.each([
  "compact=0",
  "compact=101%25",
  "compact=soon",
  "cap=-5",
  "cap=1,5",
  "never-whole=*.log, *.md",
  "cap=1e9",
  "instruction-lines=1.5",
  "run-on=Explore",
  "run-on=a=b&run-on=a=c",
  "cache=2h",
  "cache=1h&cache-for=me",
  "drop-after=0",
])("%s is refused", (query) => {
  expect(() => parse(query)).toThrow(UserError);
});
