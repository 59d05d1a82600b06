import { expect, test } from "vitest";
import { writeDemo } from "@/lib/demo/write-demo";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { Rollout } from "@/test/codex-lines";
import { describeAction } from "./describe-action";
import { getRankedActions } from "./ranked-actions";

const NONE = { input: 0, output: 0, write: 0, read: 0 };
const HOUR = { ...NONE, write: 100_000, write1h: 100_000 };

/** A conversation on each of the five days from the 5th of a month. */
const week = (fill, month = "2026-10") =>
  [5, 6, 7, 8, 9].flatMap((day) =>
    fill(new Transcript({ session: `${month}-${day}`, start: `${month}-0${day}T09:00:00Z` }).user("Go."), day),
  );

const rankingOf = async (archive, params = {}) => {
  await archive.sync();
  return getRankedActions(archive.db, archive.filter(params), archive.settings);
};

test("each action's saving is the one that its link replays", async () => {
  const archive = new TestArchive({ instructionLinesCeiling: 20 });
  writeDemo(archive.source, { scale: 0.3, days: 40, lastDay: "2026-10-30" });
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
    "Réduire les fichiers d’instructions à 20 lignes (Claude Code)",
  );
  const skills = actions.find(({ action, how }) => action === "unused" && how.includes("settings.json"));
  expect(JSON.parse(skills.apply).skillOverrides).toMatchObject({ "brand-voice": "off", "pdf-forms": "off" });
}, 30_000);

test("only the latest 30 days count, and only what saves is proposed", async () => {
  const old = week(
    (main) => main.tool(toolUse("Bash"), "x".repeat(900_000), { read: 0 }).call({ write: 300_000 }),
    "2026-08",
  );
  const actions = await archiveOf(...old, ...week((main) => main.call(HOUR).call(HOUR))).report("actions");
  // A million tokens at $3.75 instead of $6.
  expect(actions).toMatchObject([
    { action: "shorterCache", saving: 2.25, monthly_saving: 2.25, share: 0.375, from: "2026-09-10", to: "2026-10-09" },
  ]);
  expect(JSON.parse(actions[0].apply)).toEqual({ promptCacheTtl: "5m" });
});

test("what lost money in an earlier month is not advised", async () => {
  const paused = week(
    (main) =>
      main
        .call(HOUR)
        .wait(20)
        .call({ ...NONE, read: 100_000 }),
    "2026-07",
  );
  expect(await archiveOf(...paused, ...week((main) => main.call(HOUR))).report("actions")).toEqual([]);
});

test("one tool result makes no action, however much it cost, and five do", async () => {
  const readLog = (main) => {
    main.tool(toolUse("Bash"), "x".repeat(240_000), { ...NONE, write: 10_000 });
    return main.call({ ...NONE, write: 85_000, read: 10_000 });
  };
  const once = week((main, day) => (day === 5 ? readLog(main) : main.call()));
  expect(await archiveOf(...once).report("savings", { cap: "5k" })).toMatchObject([
    {},
    { monthly_saving_usd: 1.285714 },
    {},
  ]);
  expect(await archiveOf(...once).report("actions")).toEqual([]);
  expect(await archiveOf(...week(readLog)).report("actions")).toMatchObject([{ action: "cap", saving: 1.5 }]);
});

test("cents make no action, and too little data says so", async () => {
  const small = archiveOf(...week((main) => main.call({ ...NONE, write: 5_000, write1h: 5_000 })));
  expect(await rankingOf(small)).toMatchObject({ actions: [], hasTooLittle: false });
  const large = archiveOf(...week((main) => main.call(HOUR)));
  expect(await rankingOf(large, { from: "2026-10-08" })).toMatchObject({ actions: [], hasTooLittle: true });
});

test("each client is given its own setting, for its own calls, and only the levers that it has", async () => {
  const sizes = Array.from({ length: 60 }, (_, call) => Math.min(190_000, 20_000 * (call + 1)));
  const claude = week((main) => {
    for (const [call, size] of sizes.entries()) {
      const read = sizes[call - 1] ?? 0;
      main.call({ ...NONE, read, write: size - read, write1h: size - read });
    }
    return main;
  });
  const codex = week((_, day) => {
    const rollout = new Rollout(`0000000${day}-0000-7000-8000-000000000000`, `2026-10-0${day}T09:00:00.000Z`).turn(
      `t${day}`,
      "Go.",
    );
    for (const [call, input] of sizes.entries()) {
      rollout.record(`r${day}-${call}`, { input, cached: sizes[call - 1] ?? 0, output: 1 });
    }
    return rollout;
  });
  const archive = archiveOf(...claude, ...codex);
  const both = await archive.report("actions");
  const [ofCodex, ofClaude] = both.filter(({ action }) => action === "compact");
  expect(ofCodex).toMatchObject({
    title: "Compact conversations at 100,000 tokens (Codex)",
    apply: "model_auto_compact_token_limit = 100000",
  });
  // Claude Code compacts 33,000 tokens below its setting.
  expect(JSON.parse(ofClaude.apply)).toEqual({ env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "133000" } });
  expect(ofClaude.replay).toContain("compact=100000");
  expect(both).toContainEqual(expect.objectContaining({ action: "shorterCache", client: "claude-code" }));
  expect(await archive.report("actions", { client: "codex" })).toMatchObject([
    { action: "compact", saving: ofCodex.saving },
  ]);

  const onTerra = async (params) =>
    (await archive.report("savings", { "run-on": "main=gpt-6.1-terra", ...params }))[1].saving_usd;
  expect(await onTerra({})).toBe(await onTerra({ client: "codex" }));
});

test("bounded briefs are an estimate, from the user's own launches of one type", async () => {
  const briefs = ["Find the bug.", "Find the bug. Stop once you have it. Report in under 200 words, within 5 min."];
  const transcripts = week((main, day) => [
    main.call(),
    ...briefs.map((brief, index) =>
      main
        .subagent(`a${day}${index}`, { attributionAgent: "Explore" })
        .user(brief)
        .call({ ...NONE, output: index ? 10_000 : 40_000 }),
    ),
  ]);
  // Three quarters of 200,000 tokens at $15 a million.
  expect(await archiveOf(...transcripts).report("actions")).toMatchObject([
    { action: "briefs", basis: "estimated", saving: 2.25, replay: null },
  ]);
});

test("a cheaper model is advised for mechanical types, in the way that each obeys, and is a trade-off for main", async () => {
  const transcripts = week((main, day) => [
    main.call({ ...NONE, output: 100_000 }),
    ...["collector", "Explore", "reviewer"].map((type, index) =>
      main
        .subagent(`${type}${day}`, { attributionAgent: type })
        .user("Go.")
        .call({ ...NONE, output: 20_000 / (index + 1) }),
    ),
  ]);
  const archive = new TestArchive({ mechanicalAgents: ["collector", "Explore"] }).write(...transcripts);
  // 100,000 tokens, then 50,000, at $0.50 a million instead of $15.
  expect(await archive.report("actions")).toMatchObject([
    { title: "Run collector on claude-haiku-5-5", saving: 1.45, apply: "model: claude-haiku-5-5" },
    { saving: 0.725, apply: '- Always pass `model: "haiku"` when you launch a sub-agent of the type Explore.' },
  ]);
  expect((await rankingOf(archive)).tradeOffs).toMatchObject([{ kind: "mainModel", saving: expect.closeTo(7.25) }]);
});

test("unpriced calls are ranked in weighted tokens only, and an empty archive not at all", async () => {
  const archive = archiveOf(...week((main) => main.call({ ...HOUR, model: "claude-opus-99" })));
  expect(await archive.report("actions")).toEqual([]);
  expect(await archive.report("actions", { unit: "weighted" })).toMatchObject([{ saving: 375_000 }]);
  expect(await new TestArchive().report("actions")).toEqual([]);
});
