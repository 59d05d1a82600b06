import { useTranslations } from "next-intl";
import { useFormat } from "@/components/use-format";
import type { Db } from "@/db/connection";
import { mcpServerOf } from "@/lib/facts/mcp";
import type { Grouping } from "@/lib/features/context/queries/item-source";
import { getRepositories, OUTSIDE } from "@/lib/features/context/queries/repositories";

/**
 * Names a ranking's row for a reader: a file from its repository on, an MCP tool by its server.
 * Rows `together` that would get one name, such as a file in two clones, keep their whole paths.
 */
export function useItemNames(db: Db, together: readonly string[] = []): (by: Grouping, name: string) => string {
  const t = useTranslations("context");
  const { shared } = useFormat();
  let locate: ReturnType<typeof getRepositories> | undefined;
  const shortName = (by: Grouping, name: string): string => {
    const server = mcpServerOf(name);
    if (server) return `${server} · ${name.slice(`mcp__${server}__`.length)}`;
    if (by === "repository") return name === OUTSIDE ? t("outside") : shared(name);
    if (by !== "file" && by !== "whole" && by !== "repeat") return shared(name);
    locate ??= getRepositories(db);
    const { repository, path } = locate(name);
    return shared(repository === OUTSIDE ? path : `${repository}/${path}`);
  };
  return (by, name) => {
    const short = shortName(by, name);
    return together.some((other) => other !== name && shortName(by, other) === short) ? shared(name) : short;
  };
}
