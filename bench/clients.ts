import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DAY_MS } from "@/lib/util/days";
import { apply, openAsClient, type Write } from "@/test/client-database";
import { COPILOT_STORE, COPILOT_TABLES, CopilotSession, copilotUsage } from "@/test/copilot-lines";
import { OPENCODE_PATH, OPENCODE_TABLES, OpenCodeStore, opencodeTokens, toolPart } from "@/test/opencode-rows";
import { PiSession } from "@/test/pi-lines";
import type { Sandbox } from "@/test/sandbox";
import { bytesIn, contentsOf, timeCommand, timeImport } from "./archive";
import { formatBytes, type Row, timed } from "./table";

/** As many calls as the heavy month of Claude Code has. */
const [SESSIONS, TURNS, CALLS_PER_TURN] = [1100, 10, 10];
const RESULT = "export const price = 199; // in cents\n".repeat(80);

interface Layout {
  label: string;
  database?: { path: string; tables: Write };
  /** Writes a session's files, and gives its rows. */
  session(sandbox: Sandbox, id: string, at: number): Write[];
}

/** Each call reads a file or runs a command, and the context grows by about as much. */
function eachTurn(turn: (prompt: string, calls: { context: number; tool: 0 | 1; target: string }[]) => void): void {
  for (let number = 0; number < TURNS; number++) {
    const calls = Array.from({ length: CALLS_PER_TURN }, (_, index) => {
      const [tool, path] = [(index % 2) as 0 | 1, `src/part-${number}-${index}.ts`];
      return { context: 20_000 + 1200 * (number * CALLS_PER_TURN + index), tool, target: tool ? `cat ${path}` : path };
    });
    turn(`Mend part ${number} of the cart.`, calls);
  }
}

export const LAYOUTS: Layout[] = [
  {
    label: "OpenCode",
    database: { path: OPENCODE_PATH, tables: [OPENCODE_TABLES] },
    session(_, id, at) {
      const store = new OpenCodeStore(at).session(id);
      eachTurn((prompt, calls) => {
        store.user(id, prompt);
        for (const { context, tool, target } of calls) {
          const part = toolPart("call", tool ? "bash" : "read", { [tool ? "command" : "filePath"]: target }, RESULT);
          store.reply(id, opencodeTokens(1200, context), [part]);
        }
      });
      return store.writes.slice(1);
    },
  },
  {
    label: "Pi",
    session(sandbox, id, at) {
      const session = new PiSession(id, new Date(at).toISOString());
      eachTurn((prompt, calls) => {
        session.user(prompt);
        for (const { context, tool, target } of calls) {
          const usage = { input: 1200, cacheRead: context, output: 40 };
          session.tool(usage, tool ? "bash" : "read", { [tool ? "command" : "path"]: target }, RESULT);
        }
      });
      sandbox.write(session);
      return [];
    },
  },
  {
    label: "Copilot CLI",
    database: { path: COPILOT_STORE, tables: COPILOT_TABLES },
    session(sandbox, id, at) {
      const log = new CopilotSession(id, new Date(at).toISOString());
      eachTurn((prompt, calls) =>
        log.ask(prompt, () => {
          for (const { context, tool, target } of calls) {
            log.tool(copilotUsage(context), tool ? "bash" : "view", { [tool ? "command" : "path"]: target }, RESULT);
          }
        }),
      );
      sandbox.write(log);
      return log.writes;
    },
  },
];

/** A heavy month of one client, whose database stays open as it does in use. */
export function measureClient(sandbox: Sandbox, { database, session }: Layout): Row[] {
  const path = database && join(sandbox.source, database.path);
  if (path) mkdirSync(dirname(path), { recursive: true });
  const sqlite = path ? openAsClient(path) : null;
  if (sqlite && database) apply(sqlite, [database.tables]);
  const startsAt = Date.now() - 31 * DAY_MS;
  const write = (number: number): void => {
    const writes = session(sandbox, `session-${number}`, startsAt + Math.round((30 * DAY_MS * number) / SESSIONS));
    if (sqlite) apply(sqlite, writes);
  };
  for (let number = 0; number < SESSIONS; number++) write(number);

  const first = timeImport(sandbox);
  const { calls } = contentsOf(sandbox);
  const expected = SESSIONS * TURNS * CALLS_PER_TURN;
  const idle = timeCommand(sandbox, "sync");
  write(SESSIONS);
  const rows = [
    timed(`First import: ${calls} calls in ${formatBytes(bytesIn(sandbox.source))}`, first),
    {
      work: "Its peak memory",
      figure: formatBytes(first.peakBytes),
      error: calls === expected ? undefined : `not ${expected} calls`,
    },
    timed("A sync with nothing new", idle),
    timed("A sync with one more session", timeCommand(sandbox, "sync")),
  ];
  sqlite?.close();
  return rows;
}
