import { posix } from "node:path";
import type { SideFiles } from "../client";
import { isObject, type JsonObject, objectIn } from "../json";
import { messageAt } from "./paths";

/** Before 1.2, each session, message and part is a file. This joins them into the record that the tables give. */
export function readDocument(text: string, path: string, files: SideFiles): JsonObject | undefined {
  const own = objectIn(text);
  const place = messageAt(path);
  if (!own || !place) return own && { session: own };
  const { root, session } = place;
  const id = posix.basename(path, ".json");
  const isEarliest = root.endsWith("/session");
  const partFolder = isEarliest ? `${root}/part/${session}/${id}` : `${root}/part/${id}`;
  const names = files.list(partFolder).filter((name) => name.endsWith(".json"));
  const parts = names.sort().map((name) => objectIn(files.read(`${partFolder}/${name}`)));
  const folders = isEarliest ? ["info"] : files.list(`${root}/session`).map((project) => `session/${project}`);
  const described = folders.map((folder) => objectIn(files.read(`${root}/${folder}/${session}.json`))).find(isObject);
  return { session: { ...described, id: session }, message: own, parts };
}
