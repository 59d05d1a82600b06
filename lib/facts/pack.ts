import { Packr } from "msgpackr/pack";
import { type Ref, stringTable, type ToRef } from "@/lib/util/string-table";
import type { CommandSummary } from "./shell/types";
import type { Action, Block, BlockKind, Call, Effect, Fact, Outcome, SideCall, Stored } from "./types";

// The stored form of a thread's facts, in plain MessagePack. Archives hold it for good: only ever append to a row.
// Calls and blocks, nine facts in ten, are rows with their repeated strings in a table; the rest stay as they are.

type CallRow = [
  tag: typeof CALL,
  clockStep: number,
  offsetStep: number,
  id: number,
  lag: number,
  model: Ref,
  effort: Ref,
  clientVersion: Ref,
  input: number,
  cacheWrite: number,
  cacheWrite1h: number,
  cacheRead: number,
  output: number,
  context: number,
  flags: number,
  side: Ref,
  webSearches: number,
  missReason: Ref,
  request?: number,
  branch?: Ref,
];

type BlockRow = [
  tag: typeof BLOCK,
  clockStep: number,
  offsetStep: number,
  id: number,
  lag: number,
  kind: Ref,
  chars: number,
  name: Ref,
  action: Ref,
  target: Ref,
  range: Ref,
  hash: number,
  lines: number,
  words: number,
  fileLines: number,
  outcome: Ref,
  command?: CommandRow | null,
  effect?: Effect | null,
];

type CommandRow = [
  name: Ref,
  checksum: number,
  otherOutputs: number,
  folders: Ref[],
  reads: ReadRow[],
  commits?: number,
  opensPullRequest?: boolean,
];
type ReadRow = [path: Ref, range: Ref, skill: Ref];

type OtherRow = [tag: typeof OTHER, clockStep: number, offsetStep: number, fact: Exclude<Fact, Call | Block>];
type Pack = [strings: (string | null)[], rows: (CallRow | BlockRow | OtherRow)[]];

const [CALL, BLOCK, OTHER] = [0, 1, 2] as const;
const [PROVEN, COPIED, FAST, REGIONAL, FLEX, TELEMETRY] = [1, 2, 4, 8, 16, 32];

const codec = new Packr({ useRecords: false, skipValues: [undefined] });

export function pack(facts: readonly Stored[]): Buffer {
  const { strings, ref } = stringTable();
  let [clock, offset] = [0, 0];
  const rows = facts.map((fact): Pack[1][number] => {
    const clockStep = fact.clock - clock;
    const offsetStep = fact.offset - offset;
    clock = fact.clock;
    offset = fact.offset;
    if (fact.type === "call") return callRow(fact, clockStep, offsetStep, ref);
    if (fact.type === "block") return blockRow(fact, clockStep, offsetStep, ref);
    const { clock: _clock, offset: _offset, fileId: _fileId, ...bare } = fact;
    return [OTHER, clockStep, offsetStep, bare];
  });
  return codec.pack([strings, rows] satisfies Pack);
}

function callRow(call: Stored<Call>, clockStep: number, offsetStep: number, ref: ToRef): CallRow {
  const billing = +(call.speed === "fast") * FAST + +(call.speed === "flex") * FLEX + +call.regional * REGIONAL;
  const flags = +call.proven * PROVEN + +call.copied * COPIED + +call.fromTelemetry * TELEMETRY + billing;
  // biome-ignore format: in the order of CallRow
  return [
    CALL, clockStep, offsetStep, call.id, call.clock - call.at, ref(call.model), ref(call.effort),
    ref(call.clientVersion), call.input, call.cacheWrite, call.cacheWrite1h, call.cacheRead, call.output,
    call.context, flags, ref(call.side), call.webSearches, ref(call.missReason), call.request, ref(call.branch),
  ];
}

function blockRow(block: Stored<Block>, clockStep: number, offsetStep: number, ref: ToRef): BlockRow {
  // biome-ignore format: in the order of BlockRow
  return [
    BLOCK, clockStep, offsetStep, block.id, block.clock - block.at, ref(block.kind), block.chars, ref(block.name),
    ref(block.action), ref(block.target), ref(block.range), block.hash, block.lines, block.words, block.fileLines,
    ref(block.outcome), block.command && commandRow(block.command, ref), block.effect,
  ];
}

function commandRow(command: CommandSummary, ref: ToRef): CommandRow {
  const { name, checksum, otherOutputs, folders, reads, commits, opensPullRequest } = command;
  const readRows = reads.map(({ path, range, skill }): ReadRow => [ref(path), ref(range), ref(skill ?? null)]);
  return [ref(name), checksum, otherOutputs, folders.map(ref), readRows, commits, opensPullRequest];
}

export function unpack(packed: Buffer, fileId: number): Stored[] {
  const [strings, rows] = codec.unpack(packed) as Pack;
  let [clock, offset] = [0, 0];
  return rows.map((row): Stored => {
    clock += row[1];
    offset += row[2];
    if (row[0] === OTHER) return Object.assign(row[3], { clock, fileId, offset });
    if (row[0] === CALL) return callOf(row, strings, clock, fileId, offset);
    return blockOf(row, strings, clock, fileId, offset);
  });
}

function callOf(row: CallRow, strings: Pack[0], clock: number, fileId: number, offset: number): Stored<Call> {
  return {
    type: "call",
    id: row[3],
    at: clock - row[4],
    model: strings[row[5]] as string,
    effort: strings[row[6]] ?? null,
    clientVersion: strings[row[7]] ?? null,
    branch: strings[row[19] ?? 0] ?? null,
    input: row[8],
    cacheWrite: row[9],
    cacheWrite1h: row[10],
    cacheRead: row[11],
    output: row[12],
    context: row[13],
    proven: (row[14] & PROVEN) !== 0,
    copied: (row[14] & COPIED) !== 0,
    speed: row[14] & FAST ? "fast" : row[14] & FLEX ? "flex" : "standard",
    regional: (row[14] & REGIONAL) !== 0,
    side: strings[row[15]] as SideCall | null,
    webSearches: row[16],
    missReason: strings[row[17]] ?? null,
    request: row[18] ?? 0,
    fromTelemetry: (row[14] & TELEMETRY) !== 0,
    clock,
    fileId,
    offset,
  };
}

function blockOf(row: BlockRow, strings: Pack[0], clock: number, fileId: number, offset: number): Stored<Block> {
  return {
    type: "block",
    id: row[3],
    at: clock - row[4],
    kind: strings[row[5]] as BlockKind,
    chars: row[6],
    name: strings[row[7]] ?? null,
    action: strings[row[8]] as Action | null,
    target: strings[row[9]] ?? null,
    range: strings[row[10]] ?? null,
    command: row[16] ? commandOf(row[16], strings) : null,
    hash: row[11],
    lines: row[12],
    words: row[13],
    fileLines: row[14],
    outcome: strings[row[15]] as Outcome | null,
    effect: row[17] ?? null,
    clock,
    fileId,
    offset,
  };
}

function commandOf(row: CommandRow, strings: Pack[0]): CommandSummary {
  const [name, checksum, otherOutputs, folders, reads, commits = 0, opensPullRequest = false] = row;
  return {
    name: strings[name] ?? null,
    checksum,
    otherOutputs,
    commits,
    opensPullRequest,
    folders: folders.map((folder) => strings[folder] as string),
    reads: reads.map(([path, range, skill]) => ({
      path: strings[path] as string,
      range: strings[range] ?? null,
      skill: strings[skill] ?? undefined,
    })),
  };
}
