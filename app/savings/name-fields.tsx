import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextArea } from "@/components/form";
import { getHeavyFiles } from "@/lib/features/savings/queries/heavy-files";
import { type LeverParam, namesIn } from "@/lib/features/savings/replay/lever-params";
import { costliestFirst, getCarried } from "@/lib/features/setup/queries/carried";
import type { Page } from "@/lib/server/page";
import { type Choice, ChoiceList } from "./choice-list";

const SUGGESTED_FILES = 8;

export function FileFields({ page }: { page: Page }): ReactNode {
  const t = useTranslations("savings.form");
  const files = getHeavyFiles(page.db, page.filter, SUGGESTED_FILES).map(({ path, times, tokens }) => ({
    name: path,
    hint: t("fileSize", { times, tokens: page.format.tokens(tokens) }),
  }));
  const typed = namesIn(page.params, "never-whole").filter((path) => !files.some(({ name }) => name === path));
  return (
    <>
      <TextArea label={t("files")} hint={t("filesHint")} name="never-whole" rows={1} defaultValue={typed.join("\n")} />
      <Choices page={page} param="never-whole" label={t("heavyFiles")} choices={files} />
    </>
  );
}

export function ListingFields({ page }: { page: Page }): ReactNode {
  const t = useTranslations("savings.form");
  const choicesOf = (kind: "skill" | "mcp"): Choice[] => {
    const listed = getCarried(page.db, page.filter, kind).sort(costliestFirst);
    const others = namesIn(page.params, `remove-${kind}`).filter((name) => !listed.some((item) => item.name === name));
    return [
      ...listed.map(({ name, tokens }) => ({ name, hint: t("listingSize", { tokens: page.format.tokens(tokens) }) })),
      ...others.map((name) => ({ name })),
    ];
  };
  const [skills, servers] = [choicesOf("skill"), choicesOf("mcp")];
  if (skills.length + servers.length === 0) return <p className="text-xs text-muted">{t("noListing")}</p>;
  return (
    <>
      <Choices page={page} param="remove-skill" label={t("skills")} choices={skills} />
      <Choices page={page} param="remove-mcp" label={t("servers")} choices={servers} />
    </>
  );
}

interface ChoicesProps {
  page: Page;
  param: LeverParam;
  label: string;
  choices: Choice[];
}

function Choices({ page, param, label, choices }: ChoicesProps): ReactNode {
  const t = useTranslations("savings.form");
  if (choices.length === 0) return null;
  const given = new Set(namesIn(page.params, param));
  const chosen = choices.map(({ name }) => name).filter((name) => given.has(name));
  const summary = t("chosen", { label, chosen: chosen.length, count: choices.length });
  return <ChoiceList {...{ summary, param, choices, chosen }} />;
}
