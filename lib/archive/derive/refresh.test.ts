import fc from "fast-check";
import { expect, test } from "vitest";
import { setNote } from "@/db/notes";
import { runs, sessions } from "@/db/schema/sessions";
import { ROLLUPS } from "@/lib/features/rollups";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";

const read = (name) => toolUse("Read", { file_path: `/home/ana/shop/${name}` });

/** A conversation with two fan-outs, a nested agent, a skill that only an agent lists, and two forks. */
function family() {
  const main = new Transcript().user("Audit the shop.").tool(toolUse("Skill", { skill: "deploy" }), "Loaded");
  const agents = [];
  const launch = (parent, names) => {
    const uses = names.map(() => toolUse("Agent", { subagent_type: "Explore", prompt: "Look at the cart." }));
    parent.call({ content: uses });
    const launched = names.map((name) => parent.subagent(name).user("Look at the cart.").tool(read("cart.ts"), "code"));
    for (const [at, agentId] of names.entries()) parent.result(uses[at], "Found", { toolUseResult: { agentId } });
    agents.push(...launched);
    return launched;
  };
  const [first] = launch(main, ["a1", "a2", "a3"]);
  first.attachment({
    type: "skill_listing",
    content: "- ops:deploy: Ships it",
    names: ["ops:deploy"],
    isInitial: true,
  });
  launch(first, ["nested"]);
  const early = main.fork("a-fork").user("Try another way.").call();
  launch(main.wait(5).user("And the tests?"), ["b1", "b2"]);
  const late = main.fork("z-fork").user("Go on.").call();
  late.lines.find(({ type }) => type === "assistant").message.usage.output_tokens += 7;
  return [main.call(), early, late, ...agents.map((agent) => agent.call())];
}

function derivedRows({ db }) {
  const tables = [sessions, runs, ...ROLLUPS.map(({ table }) => table)];
  return tables.map((table) =>
    db
      .select()
      .from(table)
      .all()
      .map((row) => JSON.stringify({ ...row, fingerprints: null }))
      .sort(),
  );
}

test("rows that are kept up to date, line by line and in any order, are those of a rebuild", async () => {
  const transcripts = family();
  const appends = transcripts.flatMap(({ lines }, file) => lines.map(() => file));
  const property = fc.asyncProperty(fc.shuffledSubarray(appends, { minLength: appends.length - 15 }), async (order) => {
    const archive = new TestArchive();
    const written = new Map();
    for (const transcript of order.map((file) => transcripts[file])) {
      const count = written.get(transcript) ?? 0;
      written.set(transcript, count + 1);
      await archive.append(transcript.path, `${JSON.stringify(transcript.lines[count])}\n`).sync();
    }
    const kept = derivedRows(archive);
    setNote(archive.db, "derivedWith", "another version");
    await archive.sync();
    expect(kept).toEqual(derivedRows(archive));
  });
  await fc.assert(property, { seed: 15, numRuns: 6, endOnFailure: true });
});

test.each([
  ["a sub-agent", (transcripts) => transcripts.at(-1), ["session-1 b2"]],
  ["a fork", ([, , fork]) => fork, ["z-fork null"]],
  ["the origin of forks", ([main]) => main, ["session-1 null"]],
])("one more call in %s has the spend of that run alone written again", async (_, pick, expected) => {
  const transcripts = family();
  const archive = archiveOf(...transcripts);
  const { calls } = await archive.totals();
  archive.db.$client.exec(`
    CREATE TABLE written (id);
    CREATE TRIGGER spy AFTER INSERT ON spend BEGIN INSERT INTO written VALUES (NEW.run_id); END`);

  expect(await archive.write(pick(transcripts).call()).totals()).toMatchObject({ calls: calls + 1 });
  const query = "SELECT session || ' ' || coalesce(agent, 'null') FROM threads WHERE id IN written";
  expect(archive.db.$client.prepare(query).pluck().all()).toEqual(expected);
});
