import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { callSkill, skillBody, skillListing, typeCommand } from "@/test/setup-lines";

async function usesOf(report, ...transcripts) {
  const rows = await archiveOf(...transcripts).report(report);
  return Object.fromEntries(rows.map(({ name, uses }) => [name, uses]));
}

const offering = (...names) => new Transcript().attachment(skillListing(...names));

test("a use is a Skill call or a /name, typed or scripted, and its body adds none", async () => {
  const session = callSkill(offering("deploy", "idle").user("Ship it"), "deploy").call();
  skillBody(typeCommand(session, "deploy"), "deploy", 10).call({ line: { attributionSkill: "deploy" } });
  skillBody(typeCommand(session, "deploy", { turnOrigin: "sdk" }), "deploy", 10);
  session.user("[Image: source: plan.png]", { isMeta: true }).call();
  session.attachment({ type: "invoked_skills", skills: [{ name: "deploy", content: "Steps" }] }).call();
  expect(await archiveOf(session).report("skills")).toMatchObject([
    { name: "deploy", uses: 3, typed_uses: 2, body_lines: 10 },
    { name: "idle", uses: 0 },
  ]);
});

test("the client's own commands are no skills", async () => {
  const session = typeCommand(offering("deploy"), "model").user("<local-command-stdout>Set</local-command-stdout>");
  typeCommand(session, "mcp__tickets__triage").call();
  expect(await usesOf("skills", session)).toEqual({ deploy: 0 });
});

test("a listed skill that answers from an agent of its own is used all the same", async () => {
  const session = typeCommand(offering("audit"), "audit").user("<local-command-stdout>Clean</local-command-stdout>");
  expect(await usesOf("skills", session.user("Thanks").call())).toEqual({ audit: 1 });
});

test("a plugin's skill answers to its short name, unless another skill has that name", async () => {
  const session = offering("git:commit", "qa:review-pr", "review-pr").user("Go");
  for (const skill of ["commit", "git:commit", "review-pr"]) callSkill(session, skill);
  expect(await usesOf("skills", session.call())).toEqual({ "git:commit": 2, "qa:review-pr": 0, "review-pr": 1 });
});

test("a use in a session without a listing counts, and its listing is unknown", async () => {
  const session = typeCommand(new Transcript(), "deploy").call();
  expect(await archiveOf(session).report("skills")).toMatchObject([
    { name: "deploy", uses: 1, last_used: "2026-10-05T09:00:01.000Z", listing_tokens: null, body_tokens: null },
  ]);
});

test("a fork's copies are not used again, even when the body reaches only the fork", async () => {
  const origin = skillBody(typeCommand(offering("deploy", "notes"), "notes"), "notes", 5);
  callSkill(origin.tool(toolUse("mcp__tickets__search"), "None"), "deploy");
  const fork = origin.fork("session-2").call();
  expect(await usesOf("skills", origin, fork)).toEqual({ deploy: 1, notes: 1 });
  expect(await usesOf("mcp", origin, fork)).toEqual({ tickets: 1 });
});

test("a skill that an agent is given in advance has a cost, and no use", async () => {
  const main = new Transcript().user("Go").call();
  const agent = skillBody(main.subagent("a1b2c3d4e5f60718a").user("Check the style"), "style", 100).call().call();
  const [row] = await archiveOf(main, agent).report("skills");
  expect(row).toMatchObject({ name: "style", uses: 0, last_used: null, body_lines: 100 });
  expect(row.raw).toBeGreaterThan(2000);
});

test("every call of a server's tools is a use, in sub-agents too", async () => {
  const main = new Transcript().user("Go");
  for (const tool of ["search", "search", "get"]) main.tool(toolUse(`mcp__plugin_desk_tickets__${tool}`), "None");
  const agent = main.subagent("a1b2c3d4e5f60718a").user("Look").tool(toolUse("mcp__plugin_desk_tickets__get"), "One");
  main
    .tool(toolUse("ToolSearch", { query: "select:mcp__crm__find" }), "")
    .call({ line: { attributionMcpServer: "crm" } });
  expect(await usesOf("mcp", main, agent)).toEqual({ plugin_desk_tickets: 4 });
});

test("a body is charged for every call that is sent it, and its drift is measured", async () => {
  const counts = (write, read) => ({ input: 0, write, read, output: 0 });
  const session = new Transcript().user("Go");
  callSkill(session, "deploy", 100, counts(5000, 0)).call(counts(1000, 5000)).call(counts(0, 6000));
  const later = callSkill(
    new Transcript({ session: "session-2", cwd: "/home/ana/blog" }).wait(60).user("Go"),
    "deploy",
    200,
  );
  const archive = archiveOf(session, later.call());
  expect(await archive.report("skills-by-project", { project: "shop" })).toMatchObject([
    { project: "shop", raw: 2000, weighted: 1350, body_drift: null },
  ]);
  const [row] = await archive.report("skills");
  expect(row).toMatchObject({ projects: "blog, shop", body_lines: 200 });
  expect(row.body_drift).toBeCloseTo(1, 1);
});

test("a server is used through its resources too, and one whose prompt is typed is known without a use", async () => {
  const transcript = new Transcript()
    .user("Compare with @wiki:page://1")
    .attachment({ type: "mcp_resource", server: "wiki", uri: "page://1", content: { contents: [{ text: "Hours" }] } })
    .tool(toolUse("ReadMcpResourceTool", { server: "docs.site", uri: "doc://a" }), "Prices")
    .tool(toolUse("ListMcpResourcesTool", {}), "[]")
    .tool(toolUse("mcp__docs_site__find"), "Found.")
    .call();
  typeCommand(transcript, "mcp__crm__summary").call();
  expect(await usesOf("mcp", transcript)).toEqual({ wiki: 1, docs_site: 2, crm: 0 });
});
