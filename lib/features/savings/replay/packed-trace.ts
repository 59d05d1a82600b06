import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Packr } from "msgpackr/pack";
import { stringTable } from "@/lib/util/string-table";
import type { Piece, Trace, TracedCall } from "./trace";

type PackedTrace = ReturnType<typeof asRows>;

const codec = new Packr({ useRecords: false });

/** Compressed, or traces would be a tenth of the archive. */
export function packTrace(trace: Trace): Buffer {
  return deflateRawSync(codec.pack(asRows(trace)), { level: 1 });
}

function asRows({ prefix, calls, pieces }: Trace) {
  const { strings, ref } = stringTable();
  // biome-ignore format: in the order that `unpackTrace` reads
  const callRows = calls.map((call) => [
    call.at / 1000, ref(call.model), ref(call.branch), call.context, call.input, call.cacheWrite, call.cacheWrite1h,
    call.cacheRead, call.output, call.webSearches, ref(call.role), ref(call.speed), call.regional, call.proven,
    call.afterCompaction, call.promptChanged,
  ] as const);
  const pieceRows = pieces.map(
    ({ call, kind, tokens, name, lines }) => [call, ref(kind), tokens, ref(name), lines] as const,
  );
  return { prefix, strings, callRows, pieceRows };
}

export function unpackTrace(packed: Buffer): Trace {
  const { prefix, strings, callRows, pieceRows }: PackedTrace = codec.unpack(inflateRawSync(packed));
  const calls = callRows.map(
    (row): TracedCall => ({
      at: row[0] * 1000,
      model: strings[row[1]] as string,
      branch: strings[row[2]] as string,
      context: row[3],
      input: row[4],
      cacheWrite: row[5],
      cacheWrite1h: row[6],
      cacheRead: row[7],
      output: row[8],
      webSearches: row[9],
      role: strings[row[10]] as TracedCall["role"],
      speed: strings[row[11]] as TracedCall["speed"],
      regional: row[12],
      proven: row[13],
      afterCompaction: row[14],
      promptChanged: row[15],
    }),
  );
  const pieces = pieceRows.map(
    (row): Piece => ({
      call: row[0],
      kind: strings[row[1]] as Piece["kind"],
      tokens: row[2],
      name: strings[row[3]] as string,
      lines: row[4],
    }),
  );
  return { prefix, calls, pieces };
}
