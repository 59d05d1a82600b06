import { anyWords } from "../filler";
import { respond, type ToolUse } from "../format/respond";
import type { Thread } from "../format/thread";
import { filesOf, heavyFilesOf, PROJECTS, type ProjectFile } from "../story/projects";
import type { Habits, Move } from "../story/roles";
import { edit, read, refusedRead, search, write } from "./file-tools";
import { callMcp, fetchPage, shell } from "./other-tools";

const SIBLING_FILES = [PROJECTS.storefront, PROJECTS.billing, PROJECTS.handbook, PROJECTS.research].flatMap(filesOf);

export function act(thread: Thread, ...uses: ToolUse[]): void {
  const { random } = thread;
  respond(thread, { text: random.chance(0.35) ? anyWords(random, random.around(25)) : undefined, uses });
}

function anyFile({ random, session }: Thread): ProjectFile {
  const reachesOut = session.plan.project === PROJECTS.hub && random.chance(0.3);
  return random.pick(reachesOut ? SIBLING_FILES : session.files);
}

function readAny(thread: Thread): ToolUse {
  const { random } = thread;
  const file = anyFile(thread);
  return read(file, random.chance(0.3) ? { offset: random.pick([1, 20, 40]), limit: 80 } : undefined);
}

/** Reads a long file whole or, once a hook forbids that, is refused and tries something else. */
function readHeavy(thread: Thread): void {
  const { random, session } = thread;
  const file = random.pick(heavyFilesOf(session.plan.project, session.plan.era));
  if (file.lines <= session.plan.era.maxReadLines) {
    act(thread, read(file));
    return;
  }
  act(thread, refusedRead(thread, file));
  const retry = random.weighted({ range: 6, search: 3, whole: 1 });
  if (retry === "search") act(thread, search(thread, file));
  else act(thread, read(file, retry === "range" ? { offset: file.lines - 149, limit: 150 } : undefined));
}

const MOVES: Record<Move, (thread: Thread) => void> = {
  read: (thread) => act(thread, readAny(thread)),
  readSeveral: (thread) => act(thread, readAny(thread), readAny(thread), readAny(thread)),
  readHeavy,
  search: (thread) => act(thread, search(thread, anyFile(thread))),
  shell: (thread) => act(thread, shell(thread)),
  edit: (thread) => act(thread, edit(thread, anyFile(thread))),
  write: (thread) => act(thread, write(thread, anyFile(thread))),
  web: (thread) => act(thread, fetchPage(thread)),
  mcp: callMcp,
};

export function makeMove(thread: Thread, habits: Habits): void {
  MOVES[thread.random.weighted(habits)](thread);
}
