import { expect, onTestFinished, test } from "vitest";
import { workdays } from "@/test/daily-work";
import { Sandbox } from "@/test/sandbox";

function threeSessions() {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  sandbox.write(...workdays(3, (index) => [5000, { request: index < 2 ? "Réparer le panier" : "Write the docs" }]));
  return sandbox;
}

test("a script labels and marks by id before the import, by search, and by label", () => {
  const sandbox = threeSessions();
  sandbox.run("label", "docs", "shop-2\r");
  sandbox.run("mark", "failed", "shop-2");
  sandbox.run("label", "cart", "--search", "reparer");
  sandbox.run("mark", "passed", "--label", "cart");
  sandbox.run("label", "cart", "shop-0", "--remove");
  sandbox.run("mark", "none", "shop-1");
  expect(JSON.parse(sandbox.run("report", "sessions", "--format", "json"))).toMatchObject([
    { session: "shop-2", labels: "docs", mark: "failed" },
    { session: "shop-1", labels: "cart", mark: null },
    { session: "shop-0", labels: null, mark: "passed" },
  ]);
});

test.each([
  [[], /Give either/],
  [["--search", " "], /Give either/],
  [["shop-0", "--project", "shop"], /Give either/],
  [["null"], /"null" is not a session's id/],
  [[""], /"" is not a session's id/],
  [["--search", "nothing like it"], /No session matches/],
])("label %j is refused", (args, message) => {
  expect(() => threeSessions().run("label", "trial", ...args)).toThrow(message);
});
