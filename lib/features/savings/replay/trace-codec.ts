import { PIECE_KINDS, type Piece, ROLES, type Trace, type TracedCall } from "./trace";

// The stored form of a trace: whole numbers of seven bits a byte, about 17 bytes a call and 5 a piece.
// Times keep their second. Raise `DERIVED_VERSION` with any change.

export interface PackedTrace {
  /** Models, files, skills and servers, which the numbers refer to by position. */
  names: string[];
  numbers: Buffer;
}

const [FAST, REGIONAL, PROVEN, AFTER_COMPACTION, PROMPT_CHANGED, FLEX] = [4, 8, 16, 32, 64, 128];
const ROLE_BITS = 3;
/** A call, the longest record, has ten numbers of five bytes at most. */
const MAX_BYTES_EACH = 50;

export function packTrace({ prefix, calls, pieces }: Trace): PackedTrace {
  const places = new Map<string, number>();
  const placeOf = (name: string): number => places.get(name) ?? places.set(name, places.size).size - 1;
  const bytes = Buffer.allocUnsafe(MAX_BYTES_EACH * (1 + calls.length + pieces.length));
  let length = 0;
  const write = (number: number): void => {
    for (; number > 127; number >>>= 7) bytes[length++] = (number & 127) | 128;
    bytes[length++] = number;
  };

  const start = calls.reduce((first, call) => Math.min(first, secondOf(call)), Number.POSITIVE_INFINITY);
  for (const number of [prefix, start, calls.length, pieces.length]) write(number);
  for (const call of calls) {
    write(flagsOf(call));
    write(secondOf(call) - start);
    write(placeOf(call.model));
    write(call.context);
    write(call.input);
    write(call.cacheWrite);
    write(call.cacheWrite1h);
    write(call.cacheRead);
    write(call.output);
    write(call.webSearches);
  }
  for (const { kind, call, tokens, name, lines } of pieces) {
    write(call);
    write(PIECE_KINDS.indexOf(kind));
    write(tokens);
    if (kind === "result") continue;
    write(placeOf(name));
    write(lines);
  }
  return { names: [...places.keys()], numbers: Buffer.from(bytes.subarray(0, length)) };
}

function secondOf(call: TracedCall): number {
  return Math.floor(call.at / 1000);
}

function flagsOf({ role, speed, regional, proven, afterCompaction, promptChanged }: TracedCall): number {
  const billing = +(speed === "fast") * FAST + +(speed === "flex") * FLEX + +regional * REGIONAL + +proven * PROVEN;
  return ROLES.indexOf(role) + billing + +afterCompaction * AFTER_COMPACTION + +promptChanged * PROMPT_CHANGED;
}

export function unpackTrace({ names, numbers }: PackedTrace): Trace {
  let position = 0;
  const read = (): number => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = numbers[position++] as number;
      number |= (byte & 127) << shift;
      if (!(byte & 128)) return number >>> 0;
    }
  };

  const [prefix, start, callCount, pieceCount] = [read(), read(), read(), read()];
  const calls: TracedCall[] = [];
  const pieces: Piece[] = [];
  while (calls.length < callCount) {
    const flags = read();
    calls.push({
      at: (start + read()) * 1000,
      model: names[read()] as string,
      context: read(),
      input: read(),
      cacheWrite: read(),
      cacheWrite1h: read(),
      cacheRead: read(),
      output: read(),
      webSearches: read(),
      role: ROLES[flags & ROLE_BITS] as TracedCall["role"],
      speed: flags & FAST ? "fast" : flags & FLEX ? "flex" : "standard",
      regional: (flags & REGIONAL) > 0,
      proven: (flags & PROVEN) > 0,
      afterCompaction: (flags & AFTER_COMPACTION) > 0,
      promptChanged: (flags & PROMPT_CHANGED) > 0,
    });
  }
  while (pieces.length < pieceCount) {
    const piece = { call: read(), kind: PIECE_KINDS[read()] as Piece["kind"], tokens: read(), name: "", lines: 0 };
    if (piece.kind !== "result") {
      piece.name = names[read()] as string;
      piece.lines = read();
    }
    pieces.push(piece);
  }
  return { prefix, calls, pieces };
}
