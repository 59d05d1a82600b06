import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { countMissingLaunches } from "./launch-counts";

function launch(main, type, agentId) {
  const use = toolUse("Agent", { subagent_type: type, prompt: `Brief of ${agentId}` });
  return main.call({ content: [use] }).result(use, "Done.", { toolUseResult: { agentId } });
}

test("launches without a transcript are counted once, by their own day and type", async () => {
  const main = new Transcript({ start: "2026-10-05T09:00:00Z" }).user("Go.");
  launch(launch(main, "Explore", "found"), "Explore", "lost");
  const agent = main.subagent("found").user("Brief of found").call();
  launch(main.wait(24 * 60), "Plan", "lost-later").call();
  const archive = archiveOf(main, agent, main.fork("the-fork").user("Again.").call());
  await archive.sync();
  const asked = [{}, { to: "2026-10-05" }, { agent: "Plan" }, { agent: "main" }, { project: "blog" }];
  expect(asked.map((params) => countMissingLaunches(archive.db, archive.filter(params)))).toEqual([2, 1, 1, 0, 0]);
});
