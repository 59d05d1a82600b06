import { addDays } from "@/lib/util/days";
import { Transcript } from "./claude-lines";

/** A Monday. */
const FIRST_DAY = "2025-03-03";

/**
 * A session on the `index`th day, with one request, one call of 2,000 billable tokens and three launches of
 * `size` - 100, `size` and `size` + 100.
 */
export function workday(
  index,
  size,
  { project = "shop", request = "Fix the cart.", model = undefined, read = 20_000, ...envelope } = {},
) {
  const session = `${project}-${index}`;
  const start = `${addDays(FIRST_DAY, index)}T09:00:00Z`;
  const main = new Transcript({ session, cwd: `/home/ana/${project}`, start, ...envelope });
  main.user(request).call({ input: 0, write: 1000, read, output: 1000, model });
  const launches = [-100, 0, 100].map((offset, agent) =>
    main
      .subagent(`a${agent}`)
      .user("Look around.")
      .call({ input: 0, write: size + offset - 500, read: 0, output: 500, model }),
  );
  return [main, ...launches];
}

/** `count` days running, on each of which `workOn(index)` gives the size and the options. */
export function workdays(count, workOn) {
  return Array.from({ length: count }, (_, index) => workday(index, ...workOn(index))).flat();
}
