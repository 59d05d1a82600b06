import { expect, test } from "vitest";
import { writeDemo } from "@/lib/demo/write-demo";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { describeAction } from "./describe-action";
import { getRankedActions } from "./ranked-actions";

const HOUR = { input: 0, output: 0, write: 100_000, write1h: 100_000, read: 0 };

test("each action's saving is the one that its link replays", async () => {
  const archive = new TestArchive({ instructionLinesCeiling: 20 });
  writeDemo(archive.source, { scale: 0.1, days: 40, lastDay: "2026-10-30" });
  const actions = await archive.report("actions");
  expect(actions.map(({ action }) => action)).toEqual(
    expect.arrayContaining(["cap", "compact", "excerpts", "unused", "instructions"]),
  );
  expect(actions.map(({ saving }) => saving)).toEqual(actions.map(({ saving }) => saving).sort((a, b) => b - a));
  for (const { replay, saving, monthly_saving } of actions.filter(({ basis }) => basis === "simulated")) {
    const params = new URL(replay, "http://localhost").searchParams;
    const lists = [...params.keys()].map((name) => [name, params.getAll(name).join("\n")]);
    const together = (await archive.report("savings", Object.fromEntries(lists))).at(-1);
    expect(together).toMatchObject({ saving_usd: saving, monthly_saving_usd: monthly_saving });
  }

  const ranked = getRankedActions(archive.db, archive.filter(), archive.settings).actions;
  expect(ranked.map((action) => describeAction(action, "fr").title)).toContain(
    "Réduire les fichiers d’instructions à 20 lignes",
  );
  const skills = actions.find(({ action, how }) => action === "unused" && how.includes("settings.json"));
  expect(JSON.parse(skills.apply).skillOverrides).toMatchObject({ "brand-voice": "off", "pdf-forms": "off" });
}, 30_000);

test("only the latest 30 days count, and only what saves is proposed", async () => {
  const old = new Transcript({ session: "old", start: "2026-08-01T09:00:00Z" }).user("Go.");
  old.tool(toolUse("Bash"), "x".repeat(90_000), { read: 0 }).call({ write: 30_000, read: 1_010 });
  const actions = await archiveOf(old, new Transcript().user("Go.").call(HOUR)).report("actions");
  // 100,000 tokens at $3.75 a million instead of $6.
  expect(actions).toMatchObject([
    {
      action: "shorterCache",
      saving: 0.225,
      monthly_saving: 0.225,
      share: 0.375,
      from: "2026-09-06",
      to: "2026-10-05",
    },
  ]);
  expect(JSON.parse(actions[0].apply)).toEqual({ promptCacheTtl: "5m" });
});

test("bounded briefs are an estimate, from the user's own launches of one type", async () => {
  const main = new Transcript().user("Go.").call();
  const agents = Array.from({ length: 10 }, (_, index) => {
    const brief =
      index < 5 ? "Find the bug." : "Find the bug. Stop once you have it. Report in under 200 words, within 5 min.";
    const counts = { input: 0, write: 0, read: 0, output: index < 5 ? 4_000 : 1_000 };
    return main.subagent(`a${index}`, { attributionAgent: "Explore" }).user(brief).call(counts);
  });
  // Three quarters of 20,000 tokens at $15 a million.
  expect(await archiveOf(main, ...agents).report("actions")).toMatchObject([
    { action: "briefs", basis: "estimated", saving: 0.225, replay: null },
  ]);
});

test("a cheaper model is proposed only for a type that is marked as mechanical", async () => {
  const main = new Transcript().user("Go.").call();
  const agents = ["collector", "reviewer"].map((type) =>
    main.subagent(type, { attributionAgent: type }).user("Go.").call({ input: 0, write: 0, read: 0, output: 10_000 }),
  );
  const archive = new TestArchive({ mechanicalAgents: ["collector"] }).write(main, ...agents);
  // 10,000 tokens at $5 a million instead of $15.
  expect(await archive.report("actions")).toMatchObject([
    { title: "Run collector on claude-haiku-4-5", saving: 0.1, apply: "model: claude-haiku-4-5" },
  ]);
});

test("unpriced calls are ranked in weighted tokens only, and an empty archive not at all", async () => {
  const archive = archiveOf(new Transcript().user("Go.").call({ ...HOUR, model: "claude-opus-99" }));
  expect(await archive.report("actions")).toEqual([]);
  expect(await archive.report("actions", { unit: "weighted" })).toMatchObject([{ saving: 75_000 }]);
  expect(await new TestArchive().report("actions")).toEqual([]);
});
