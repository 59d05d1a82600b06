import { cache } from "react";
import { getFilterChoices } from "@/lib/queries/names/filter-choices";

/** The filter bar's choices, read once for all that ask with a page's own filter. */
export const getChoices = cache(getFilterChoices);
