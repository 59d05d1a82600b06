import { useMemo } from "react";

/** A chart's data on its way to the browser. React would walk thousands of numbers three times; a string it copies. */
export type Packed<Data> = string & { readonly holds?: Data };

export function pack<Data>(data: Data): Packed<Data> {
  return JSON.stringify(data);
}

export function useUnpacked<Data>(packed: Packed<Data>): Data {
  return useMemo(() => JSON.parse(packed), [packed]);
}
