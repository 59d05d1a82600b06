import { asText, type JsonObject } from "../json";

/** The model in force at each of the latest entries, as stretches of ids. A session can go on from any of them. */
export type Branches = { model: string; ids: string }[];

/** About a thousand entries. The state is stored at every read. */
const MAX_ID_CHARS = 9_000;
const MAX_STRETCHES = 20;

/** Notes an entry, and gives the latest model on its branch. */
export function follow(branches: Branches, entry: JsonObject, ownModel: string | undefined): string {
  const parent = asText(entry.parentId);
  const last = branches.at(-1);
  const inherited = (parent && branches.findLast(({ ids }) => ids.includes(`${parent} `))) || last;
  const model = ownModel ?? inherited?.model ?? "unknown";
  const id = `${asText(entry.id) ?? ""} `;
  if (last?.model === model) last.ids = (last.ids + id).slice(-MAX_ID_CHARS);
  else if (branches.push({ model, ids: id }) > MAX_STRETCHES) branches.shift();
  return model;
}
