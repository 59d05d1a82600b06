// For rows that are too many to hold. Nothing here reads a row before it is asked for.

export function* mapped<Item, Result>(items: Iterable<Item>, convert: (item: Item) => Result): Generator<Result> {
  for (const item of items) yield convert(item);
}

/** No block is empty. */
export function* inBlocks<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let block: Item[] = [];
  for (const item of items) {
    if (block.push(item) < size) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}

/** For a column: neighbouring rows often repeat a value, whose result then serves again. */
export function onceInARow<Value, Result>(convert: (value: Value) => Result): (value: Value) => Result {
  let last: { value: Value; result: Result } | undefined;
  return (value) => {
    if (!last || last.value !== value) last = { value, result: convert(value) };
    return last.result;
  };
}
