import { statSync } from "node:fs";
import type { Statement } from "better-sqlite3";
import { type ForeignDatabase, openForeign } from "@/db/foreign";
import type { Parser } from "@/lib/clients/client";
import type { Database, Feed } from "@/lib/clients/database";
import { BadRecord, type JsonObject } from "@/lib/clients/json";
import { getOrCreate } from "@/lib/util/collections";
import { codeOf } from "@/lib/util/errors";
import type { Change, OpenFile, Reader, RecordOrSkip, TakeRecord, Version } from "./reader";

interface Row {
  row: number;
  key: string;
  changedAt: number | null;
}

/** How far one feed has been read. */
interface Mark {
  /** Rows up to `row` have been read, as they were at `changedAt`. */
  row: number;
  changedAt: number;
  /** A row that must still be there for the above to hold, since SQLite gives a deleted row's number out again. */
  anchor?: Row;
  /** In a pass that takes several reads: the last row that it took, and the time at which it began. */
  pass?: { after: number; changedAt: number };
}

/** By each feed's number. */
type Position = Record<number, Mark>;

const UNREAD: Mark = { row: 0, changedAt: 0 };
const MAX_CHARS_PER_READ = 32 * 2 ** 20;
/** Small rows take far more memory as facts than as text. */
const MAX_ROWS_PER_READ = 10_000;
const MAX_FEEDS = 8;
/** A writer takes the time before it waits for its turn, and writes what belongs to a row just after the row. */
const LATE_WRITE_MS = 10_000;
/** Two writes this close can leave a file with the same time. */
const CLOCK_TICK_MS = 20;
/** Offsets are below zero, so that a row comes before any line of the same instant: a call, before what it wrote. */
const FIRST_OFFSET = -(2 ** 40);

export const databaseReader: Reader<Position> = {
  versionOf,
  open(path, _, parser) {
    const version = versionOf(path) ?? { size: 0, modifiedAt: 0 };
    // It then still looks changed, whether another write follows at once or not.
    if (Math.abs(Date.now() - version.modifiedAt) < CLOCK_TICK_MS) version.modifiedAt--;
    const foreign = openForeign(path);
    try {
      return new OpenDatabase(foreign, version, parser);
    } catch (error) {
      foreign.sqlite.close();
      throw error;
    }
  },
};

/** Recent rows are often only in the log beside the file. */
function versionOf(path: string): Version | null {
  const file = statSync(/*turbopackIgnore: true*/ path);
  const log = statSync(/*turbopackIgnore: true*/ `${path}-wal`, { throwIfNoEntry: false });
  const modifiedAt = Math.floor(Math.max(file.mtimeMs, log?.mtimeMs ?? 0));
  return file.isFile() ? { size: file.size + (log?.size ?? 0), modifiedAt } : null;
}

const failure = (code: string): Error => Object.assign(new Error(code), { code });

class OpenDatabase implements OpenFile<Position>, Database {
  private readonly statements = new Map<string, Statement>();
  private readonly tables: Set<unknown>;
  private readonly feeds: Feed[];
  private charsRead = 0;

  constructor(
    private readonly foreign: ForeignDatabase,
    readonly version: Version,
    parser: Parser,
  ) {
    // All that follows sees one state of the database.
    foreign.sqlite.exec("BEGIN");
    this.tables = new Set(this.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name));
    const feeds = this.tables.size === 0 ? [] : parser.feedsOf?.(this);
    if (!feeds) throw failure("UNKNOWN_LAYOUT");
    this.feeds = feeds;
  }

  has(...tables: string[]): boolean {
    return tables.every((table) => this.tables.has(table));
  }

  all<Result extends object = JsonObject>(sql: string, ...values: unknown[]): Result[] {
    const rows = getOrCreate(this.statements, sql, () => this.prepare(sql)).all(...values) as Result[];
    for (const row of rows)
      for (const value of Object.values(row)) this.charsRead += typeof value === "string" ? value.length : 8;
    return rows;
  }

  changeSince(_: Version, position: Position): Change {
    const holds = ({ number, rows }: Feed): boolean => {
      const anchor = position[number]?.anchor;
      return !anchor || this.all<Row>(`SELECT key FROM (${rows}) WHERE row = ?`, anchor.row)[0]?.key === anchor.key;
    };
    return this.feeds.every(holds) ? "edited" : "rewritten";
  }

  read(from: Position | undefined, take: TakeRecord): { position: Position; isFinished: boolean } {
    const position = { ...from };
    const isFinished = this.feeds.every((feed) => {
      const mark = this.readFeed(feed, position[feed.number] ?? UNREAD, take);
      position[feed.number] = mark;
      return !mark.pass;
    });
    if (!this.foreign.isIntact()) throw failure("EBUSY");
    return { position, isFinished };
  }

  recordsAt(offset: number): RecordOrSkip[] {
    const place = offset - FIRST_OFFSET;
    const feed = this.feeds.find(({ number }) => number === place % MAX_FEEDS);
    return feed ? [this.recordOf(feed, Math.floor(place / MAX_FEEDS))] : [];
  }

  close(): void {
    this.foreign.sqlite.close();
  }

  private readFeed(feed: Feed, mark: Mark, take: TakeRecord): Mark {
    const changed = `SELECT * FROM (${feed.rows}) WHERE (row > ? OR changedAt >= ?) AND row > ? ORDER BY row`;
    const rows = this.all<Row>(changed, mark.row, mark.changedAt - LATE_WRITE_MS, mark.pass?.after ?? 0);
    // A row that changes behind a pass is newer than this, and is left to the next. A time to come is a wrong clock.
    const latest = rows.reduce((time, { changedAt }) => Math.max(time, changedAt ?? 0), mark.changedAt);
    const changedAt = mark.pass?.changedAt ?? Math.min(latest, Date.now());
    const end = Math.max(mark.row, rows.at(-1)?.row ?? 0);
    let { anchor } = mark;
    const limit = this.charsRead + MAX_CHARS_PER_READ;
    for (const [index, row] of rows.entries()) {
      take(this.recordOf(feed, row.row), FIRST_OFFSET + row.row * MAX_FEEDS + feed.number, row.row);
      // Rows that change are found by their time, so the first one is enough to tell the database from another.
      if (!anchor || row.changedAt === null) anchor = row;
      const isFull = this.charsRead > limit || index >= MAX_ROWS_PER_READ;
      if (isFull) return { ...mark, anchor, pass: { after: row.row, changedAt } };
    }
    return { row: end, changedAt, anchor };
  }

  private recordOf(feed: Feed, rowid: number): RecordOrSkip {
    const [row] = this.all(`SELECT * FROM ${feed.table} WHERE rowid = ?`, rowid);
    try {
      return row ? feed.recordOf(row) : "bad_shape";
    } catch (error) {
      if (error instanceof BadRecord) return error.reason;
      throw error;
    }
  }

  private prepare(sql: string): Statement {
    try {
      return this.foreign.sqlite.prepare(sql);
    } catch (error) {
      // SQLite's code for a column that is not there.
      throw codeOf(error) === "SQLITE_ERROR" ? failure("UNKNOWN_LAYOUT") : error;
    }
  }
}
