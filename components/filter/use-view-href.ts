import { usePathname, useSearchParams } from "next/navigation";
import { hrefWith, type ParamChanges, withoutPaging } from "@/lib/query/links";

/** Links to the page on show with some of its parameters changed. */
export function useViewHref(): (changes: ParamChanges) => string {
  const path = usePathname();
  const params = useSearchParams();
  return (changes) => hrefWith(path, withoutPaging(params), changes);
}
