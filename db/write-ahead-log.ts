// The format is at https://sqlite.org/fileformat2.html#the_write_ahead_log
const [HEADER, FRAME_HEADER] = [32, 24];
const BIG_ENDIAN_SUMS = 0x377f0683;
/** These bytes of a database say whether it uses a log, which one in memory cannot. */
const LOG_FLAGS = [18, 20] as const;

/** A database's bytes with every transaction that its log has committed. */
export function applyLog(database: Buffer, log: Buffer): Buffer {
  const { frames, pages, pageSize } = committedIn(log);
  const whole = frames.length > 0 ? Buffer.concat([database], pages * pageSize) : database;
  for (const frame of frames) {
    const page = frame.readUInt32BE(0);
    if (page <= pages) frame.copy(whole, (page - 1) * pageSize, FRAME_HEADER);
  }
  return whole.fill(1, ...LOG_FLAGS);
}

/** A log is reused, so it ends at the first frame whose running checksum is wrong. */
function committedIn(log: Buffer): { frames: Buffer[]; pages: number; pageSize: number } {
  if (log.length < HEADER) return { frames: [], pages: 0, pageSize: 0 };
  const pageSize = log.readUInt32BE(8);
  const isBigEndian = log.readUInt32BE(0) === BIG_ENDIAN_SUMS;
  let [first, second] = [log.readUInt32BE(24), log.readUInt32BE(28)];
  const add = (bytes: Buffer): void => {
    const word = (at: number): number => (isBigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at));
    for (let at = 0; at + 8 <= bytes.length; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
  };

  const frames: Buffer[] = [];
  let [committed, pages] = [0, 0];
  for (let at = HEADER; at + FRAME_HEADER + pageSize <= log.length; at += FRAME_HEADER + pageSize) {
    const frame = log.subarray(at, at + FRAME_HEADER + pageSize);
    add(frame.subarray(0, 8));
    add(frame.subarray(FRAME_HEADER));
    if (first !== frame.readUInt32BE(16) || second !== frame.readUInt32BE(20)) break;
    frames.push(frame);
    // Only a transaction's last frame states the database's size.
    if (frame.readUInt32BE(4) > 0) [committed, pages] = [frames.length, frame.readUInt32BE(4)];
  }
  return { frames: frames.slice(0, committed), pages, pageSize };
}
