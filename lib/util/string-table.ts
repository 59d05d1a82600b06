/** A place in a string table, whose first entry is null. */
export type Ref = number;
export type ToRef = (text: string | null) => Ref;

/** Lets stored rows name a repeated string by its place. `ref` adds to `strings`. */
export function stringTable(): { strings: (string | null)[]; ref: ToRef } {
  const strings: (string | null)[] = [null];
  const places = new Map<string, Ref>();
  const add = (text: string): Ref => {
    places.set(text, strings.length);
    return strings.push(text) - 1;
  };
  return { strings, ref: (text) => (text === null ? 0 : (places.get(text) ?? add(text))) };
}
