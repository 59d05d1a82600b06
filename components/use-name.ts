import { useTranslations } from "next-intl";
import { type Criterion, NONE } from "@/lib/query/filter";

/** A dimension's name as a reader sees it: the lack of a branch or a job is put into words. */
export function useName(): (dimension: Criterion, name: string) => string {
  const t = useTranslations("kit.none");
  return (dimension, name) => (name === NONE && (dimension === "job" || dimension === "branch") ? t(dimension) : name);
}
