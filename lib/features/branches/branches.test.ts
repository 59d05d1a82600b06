import { describe, expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { httpsHost, shortName } from "./address";

const urlOf = (number) => `https://git.example.com/acme/shop/pull/${number}`;
const bash = (command) => toolUse("Bash", { command });
const edit = (file_path = "/home/ana/shop/cart.ts") =>
  toolUse("Edit", { file_path, old_string: "a\nb\nz", new_string: "a\nc\nd\nz" });

function on(transcript, gitBranch) {
  transcript.envelope.gitBranch = gitBranch;
  return transcript;
}

function link(transcript, number) {
  transcript.lines.push({ type: "pr-link", sessionId: transcript.session, prUrl: urlOf(number) });
  return transcript;
}

async function column(archive, report, name, params) {
  const rows = await archive.report(report, params);
  return Object.fromEntries(rows.map((row) => [row.url ? shortName(row.url) : row.branch, row[name]]));
}

test("a call is on the branch last recorded, and a sub-agent without one on its parent's", async () => {
  const launch = toolUse("Agent", { prompt: "Look." });
  const main = new Transcript().user("Go.").call();
  on(main, "cart").call({ content: [launch] });
  const agent = main.subagent("an-agent").user("Look.").call().call();
  main.result(launch, "Done.", { toolUseResult: { agentId: "an-agent" } });
  on(on(main, "HEAD").call(), "main").call();
  const archive = archiveOf(main, agent);
  expect(await column(archive, "branches", "calls")).toEqual({ "(none)": 1, cart: 4, main: 1 });
  expect((await archive.totals({ branch: "cart" })).calls).toBe(4);
});

test.each([
  ["git commit -m x", "[cart 4fc7a9e] x", false, 1],
  ["git -C app commit -qm x && git commit -qnm y", "", false, 2],
  ["git commit -m x && git push", "[cart (root-commit) 4fc7a9e] x\nrejected", true, 1],
  ["git commit -m x", "the hook failed", true, 0],
  ["git commit -m x | tail", "nothing to commit, working tree clean", false, 0],
  ["git commit --amend", "[cart 4fc7a9e] x", false, 0],
  ["git cherry-pick -n abc", "", false, 0],
  ["echo 'git commit' && cat log", "[cart 4fc7a9e] x", false, 0],
])("commits made by %s, answered by %j", async (command, output, isError, commits) => {
  const session = new Transcript({ gitBranch: "cart" }).user("Go.").tool(bash(command), output, {}, { isError });
  expect(await column(archiveOf(session), "branches", "commits")).toEqual({ cart: commits });
});

test("lines come from the patch, or else from the edit, and never from a failure or a plan", async () => {
  const structuredPatch = [{ lines: [" a", "-b", "+c"] }, { lines: ["--- a rule", "+++ a rule", "+d"] }];
  const session = new Transcript()
    .user("Go.")
    .tool(edit(), "Done.", {}, { toolUseResult: { structuredPatch } })
    .tool(edit(), "Done.")
    .tool(toolUse("Write", { file_path: "/home/ana/shop/new.ts", content: "1\n2\n3\n4\n" }), "Done.")
    .tool(edit(), "Not found.", {}, { isError: true })
    .tool(edit("/home/ana/.claude/plans/cart.md"), "Done.");
  expect(await archiveOf(session).report("branches")).toMatchObject([{ lines_added: 9, lines_removed: 3 }]);
});

test("a fork, and lines that are written twice, double nothing", async () => {
  const origin = new Transcript({ session: "origin", gitBranch: "cart" }).user("Go.").tool(edit(), "Done.");
  link(origin, 1).tool(bash("git commit -m x"), "[cart 4fc7a9e] x");
  const fork = origin.fork("a-fork", (line) => ({ ...line, requestSessionId: "origin", gitBranch: "other" }));
  on(fork, "other").user("Go on.").call();
  origin.lines.push(...origin.lines);
  const archive = archiveOf(origin, fork);
  expect(await archive.report("branches")).toMatchObject([
    { branch: "cart", calls: 2, commits: 1, lines_added: 2, pull_requests: 1 },
    { branch: "other", calls: 1, commits: 0, lines_added: 0, pull_requests: 0 },
  ]);
  expect(await archive.report("pull-requests")).toMatchObject([{ branch: "cart", sessions: 1, calls: 2 }]);
});

describe("a pull request's calls", () => {
  test("are its branch's in any session, and those on the trunk that led up to it", async () => {
    const session = new Transcript({ gitBranch: "main" }).user("Cart.").call();
    link(on(session, "cart").call().call(), 1);
    link(on(session, "main").user("Tax.").call().call(), 1);
    link(on(session, "tax").call(), 2);
    on(session, "main").user("Something else.").call();
    const review = new Transcript({ session: "review", gitBranch: "cart", start: "2026-10-13T09:00:00Z" });
    const unrelated = new Transcript({ session: "unrelated", gitBranch: "main" }).user("Hello.").call();
    const muchLater = new Transcript({ session: "later", gitBranch: "cart", start: "2026-12-24T09:00:00Z" });
    const archive = archiveOf(session, review.user("Fix.").call(), unrelated, muchLater.user("New.").call());

    expect(await column(archive, "pull-requests", "calls")).toEqual({ "shop #1": 4, "shop #2": 3 });
    expect(await column(archive, "pull-requests", "sessions")).toEqual({ "shop #1": 2, "shop #2": 1 });
    expect(await column(archive, "pull-requests", "calls", { from: "2026-10-12" })).toEqual({ "shop #1": 1 });
    expect(await archive.report("weekly-pull-requests", { to: "2026-10-11", unit: "billable" })).toMatchObject([
      { week: "2026-10-05", pull_requests: 2, median: 3.5 * 1210 },
    ]);
  });

  test("are shared out where one session opens several on no branch", async () => {
    const session = new Transcript()
      .user("One.")
      .call()
      .tool(bash("gh pr create --fill"), `${urlOf(1)}\n`);
    session.user("Two.").tool(bash("gh pr view 9 --json url"), urlOf(9)).tool(bash("gh pr create"), urlOf(2)).call();
    expect(await column(archiveOf(session), "pull-requests", "calls")).toEqual({ "shop #1": 2, "shop #2": 3 });
  });

  test("keep it out of the median cost if one has no price", async () => {
    const session = link(new Transcript().user("Go.").call().call({ model: "unheard-of" }), 1);
    expect(await archiveOf(session).report("weekly-pull-requests")).toEqual([]);
  });
});

test("only an https address is a link", () => {
  expect(httpsHost(urlOf(1))).toBe("git.example.com");
  for (const url of ["javascript:alert(1)", "http://example.com/pull/1", "https://"]) expect(httpsHost(url)).toBeNull();
});
