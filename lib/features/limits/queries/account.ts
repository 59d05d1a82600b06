import { type Filter, widenTo } from "@/lib/query/filter";

/** A limit applies to a whole account, whatever its projects, agents and models. */
export function wholeAccount<Asked extends Filter>(filter: Asked): Asked {
  return widenTo("account", filter);
}
