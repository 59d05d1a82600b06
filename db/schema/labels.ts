import { index, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

// What users say of their sessions, which nothing can rebuild. A session may be named here before it is imported.

export const labels = sqliteTable("labels", { session: text().notNull(), label: text().notNull() }, (table) => [
  primaryKey({ columns: [table.session, table.label] }),
  index("labels_label").on(table.label),
]);

export const marks = sqliteTable("marks", {
  session: text().primaryKey(),
  mark: text({ enum: ["passed", "failed"] }).notNull(),
});
