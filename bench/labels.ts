import type { Sandbox } from "@/test/sandbox";
import { timeCommand } from "./archive";
import type { Range } from "./pages";
import { type Row, timed } from "./table";

/** Labels every session of a range, by turns "even" and "odd", and marks them: the largest comparison it can give. */
export function labelSessions(sandbox: Sandbox, { from, to }: Range): Row[] {
  const listed: { session: string }[] = JSON.parse(
    sandbox.run("report", "sessions", "--from", from, "--to", to, "--format", "json"),
  );
  const ids = listed.map(({ session }) => session);
  const half = (rest: number): string[] => ids.filter((_, index) => index % 2 === rest);
  const rows = [
    timed("`label`, one session", timeCommand(sandbox, "label", "even", ...ids.slice(0, 1))),
    timed("`label`, half of the sessions", timeCommand(sandbox, "label", "even", ...half(0))),
    timed("`mark`, all sessions", timeCommand(sandbox, "mark", "passed", "--from", from, "--to", to)),
  ];
  sandbox.run("label", "odd", ...half(1));
  return rows;
}
