import type { Database, Feed } from "../database";
import { asObject, asText, type JsonObject, objectIn, requireObjectIn } from "../json";
import { fromVersion2 } from "./version-2";

/**
 * Only these tables are read: others hold logins. Each record is a session or, with it, one message and its parts.
 * An upgraded database has both generations of tables, and a message that was carried over keeps its id.
 */
export function feedsOf(db: Database): Feed[] | null {
  const hasFirst = db.has("session", "message", "part");
  const sessions = db.has("session_v2") ? "session_v2" : "session";
  const carriedOver =
    sessions === "session_v2"
      ? "SELECT 1 FROM message WHERE id = session_message.id"
      : "SELECT 1 FROM message WHERE session_id = session_message.session_id";
  const feeds: (Feed | false)[] = [
    hasFirst && changing(0, "session", (row) => ({ session: sessionIn(row) })),
    hasFirst && changing(1, "message", (row) => messageIn(db, row)),
    hasFirst && db.has("event") && undoneMessages(db),
    db.has("session_v2") && changing(3, "session_v2", (row) => ({ session: sessionIn(row) })),
    db.has(sessions, "session_message") &&
      changing(
        4,
        "session_message",
        (row) => ({ session: sessionNamed(db, sessions, row.session_id), ...fromVersion2(row, contentOf(db, row)) }),
        hasFirst ? `WHERE NOT EXISTS (${carriedOver})` : "",
      ),
  ];
  const known = feeds.filter((feed) => feed !== false);
  return hasFirst || db.has("session_message") ? known : null;
}

function changing(number: number, table: string, recordOf: Feed["recordOf"], condition = ""): Feed {
  const rows = `SELECT rowid AS row, id AS key, time_updated AS changedAt FROM ${table} ${condition}`;
  return { number, table, rows, recordOf };
}

function sessionIn(row: JsonObject): JsonObject {
  const { id, parent_id: parentID, directory, title, version } = row;
  const permission = objectIn(`{"rules":${row.permission}}`)?.rules;
  return {
    id,
    parentID,
    directory,
    title,
    version,
    permission,
    time: { created: row.time_created, updated: row.time_updated },
  };
}

function sessionNamed(db: Database, table: string, id: unknown): JsonObject {
  const [row = { id }] = db.all(`SELECT * FROM ${table} WHERE id = ?`, id);
  return sessionIn(row);
}

function messageIn(db: Database, row: JsonObject): JsonObject {
  const parts = db.all("SELECT data FROM part WHERE message_id = ? ORDER BY id", row.id);
  return {
    session: sessionNamed(db, "session", row.session_id),
    message: { time: { created: row.time_created }, ...requireObjectIn(row.data) },
    parts: parts.map(({ data }) => objectIn(data)),
  };
}

function contentOf(db: Database, { id }: JsonObject): readonly unknown[] {
  if (!db.has("session_part")) return [];
  return db
    .all("SELECT data FROM session_part WHERE message_id = ? ORDER BY ordinal", id)
    .map(({ data }) => objectIn(data));
}

/** An undo deletes rows, whose versions stay among the events. These can take gigabytes, so the join picks their index. */
function undoneMessages(db: Database): Feed {
  const rows = `SELECT event.rowid AS row, event.id AS key, NULL AS changedAt
    FROM session CROSS JOIN event ON aggregate_id = session.id AND type = 'message.removed.1'`;
  const recordOf = ({ aggregate_id: session, seq, data }: JsonObject): JsonObject => {
    const id = asText(requireObjectIn(data).messageID);
    const naming = (type: string, after: unknown): JsonObject[] =>
      db
        .all(
          "SELECT seq, data FROM event WHERE aggregate_id = ? AND type = ? AND seq > ? AND seq < ? AND instr(data, ?) ORDER BY seq",
          ...[session, type, after, seq, id],
        )
        .map((event) => ({ ...objectIn(event.data), seq: event.seq }));
    const versions = naming("message.updated.1", -1).filter(({ info }) => asObject(info).id === id);
    const parts = naming("message.part.updated.1", versions[0]?.seq ?? seq)
      .map(({ part }) => asObject(part))
      .filter(({ messageID }) => messageID === id);
    const lastOfEach = [...new Map(parts.map((part) => [part.id, part])).values()];
    return { session: sessionNamed(db, "session", session), message: versions.at(-1)?.info, parts: lastOfEach };
  };
  return { number: 2, table: "event", rows, recordOf };
}
