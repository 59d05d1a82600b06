import { expect, test } from "vitest";
import { sumBy } from "@/lib/collections";
import { getSessionParts } from "@/lib/queries/session-facts";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";

const [TURNS, CALLS_PER_TURN, TURNS_PER_AGENT] = [2000, 17, 100];
const AGENTS = TURNS / TURNS_PER_AGENT;
const CALLS = TURNS * CALLS_PER_TURN + 2 * AGENTS;
const COUNTS = { input: 1, write: 10, read: 5000, output: 100 };

function longSession() {
  const main = new Transcript();
  const agents = [];
  main.attachment({ type: "skill_listing", content: "- deploy: Ships it", names: ["deploy"], isInitial: true });
  for (let turn = 1; turn <= TURNS; turn++) {
    main.user(`Request ${turn} `.padEnd(3000, "x"));
    for (let call = 0; call < CALLS_PER_TURN; call++) main.call(COUNTS);
    if (turn % TURNS_PER_AGENT > 0) continue;
    const [launch, agentId] = [toolUse("Agent", { subagent_type: "Explore", prompt: "Look" }), `agent${turn}`];
    main.call({ content: [launch], ...COUNTS });
    agents.push(main.subagent(agentId).user("Look").call(COUNTS));
    main.wait(1).result(launch, "Found", { toolUseResult: { agentId } });
  }
  return [main, ...agents];
}

test("a session that is analysed in parts is still one session, with one main run and whole turns", async () => {
  const [main, ...agents] = longSession();
  const archive = archiveOf(main, ...agents);
  const expected = { calls: CALLS, output: 100 * CALLS, sessions: 1, requests: TURNS, launches: AGENTS };
  const totals = await archive.totals();
  expect(totals).toMatchObject(expected);
  expect([...getSessionParts(archive.db, main.session)].length).toBeGreaterThan(1);

  expect(await archive.report("weekly-agents")).toMatchObject([
    { agent: "Explore", runs: AGENTS },
    { agent: "main", runs: 1, median_billable: 111 * (CALLS - AGENTS) },
  ]);
  const [{ title }] = await archive.report("sessions");
  expect(title).toMatch(/^Request 1 /);
  expect(archive.db.$client.prepare("SELECT number, calls FROM turns ORDER BY number").raw().all()).toEqual(
    Array.from({ length: TURNS }, (_, index) => [index + 1, CALLS_PER_TURN + ((index + 1) % TURNS_PER_AGENT ? 0 : 2)]),
  );
  expect(sumBy(await archive.report("ledger"), ({ raw }) => raw) / totals.raw).toBeCloseTo(1, 6);

  // A fork repeats some calls of every part, and the copy has the final count of one.
  const fork = main.fork("z-fork");
  fork.lines = fork.lines.filter((line, index) => line.type === "assistant" && index % 1000 === 0);
  fork.lines.at(-1).message.usage.output_tokens += 7;
  const withFork = await archive.write(fork).totals();
  expect(withFork).toMatchObject({ ...expected, output: expected.output + 7 });

  // A copy of its file repeats every fact, and has the thread packed again. A new price then reads those packs.
  archive.writeFile(`copy/${main.path}`, String(main));
  expect(await archive.totals()).toEqual(withFork);
  archive.settings = {
    ...archive.settings,
    prices: { other: { input: 1, write5m: 1, write1h: 1, read: 1, output: 1 } },
  };
  expect(await archive.totals()).toEqual(withFork);
}, 60_000);
