import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Section } from "@/components/section";
import { Snippet } from "@/components/snippet";
import { CLIENTS } from "@/lib/clients/registry";
import { getFilesToSpare, type SizedFile } from "@/lib/features/rules/queries/files-to-spare";
import { getClientsInView } from "@/lib/features/savings/queries/clients";
import type { Page } from "@/lib/server/page";
import { printable } from "@/lib/util/text";

/** The block is sent with every call, so it stays short. */
const MAX_FILES = 8;

/** A name from a transcript must not end its code span and go on as an instruction. */
function code(text: string): string {
  return `\`${printable(text).replaceAll("`", "'")}\``;
}

/** Relative where all the files are one project's. */
function namerFor(files: readonly SizedFile[]): (path: string) => string {
  const [only, ...others] = new Set(files.map(({ directory }) => `${directory}/`));
  return (path) => (only && others.length === 0 && path.startsWith(only) ? path.slice(only.length) : path);
}

export function InstructionsSection({ page }: { page: Page }): ReactNode {
  const t = useTranslations("rules.block");
  const { rules } = page.settings;
  const { maxReadLines, neverReadWhole, boundedBriefs, contextCeiling, offloadBytes, enforce } = rules;
  const files = getFilesToSpare(page.db, page.filter, rules);
  const nameOf = namerFor(files);
  const listed = files.slice(0, MAX_FILES).map(({ path, lines }) => t("file", { path: code(nameOf(path)), lines }));
  if (files.length > MAX_FILES) listed.push(t("more", { count: files.length - MAX_FILES }));

  const items = [
    maxReadLines !== null && t("maxReadLines", { lines: maxReadLines }),
    neverReadWhole.length > 0 && t("neverReadWhole", { globs: neverReadWhole.map(code).join(", ") }),
    files.length > 0 && [t("files"), ...listed].join("\n  - "),
    boundedBriefs && t("boundedBriefs"),
    contextCeiling !== null && t("contextCeiling", { tokens: contextCeiling }),
    enforce && offloadBytes !== null && t("offloadBytes", { bytes: offloadBytes }),
  ].filter(Boolean);
  if (items.length === 0) return null;
  const inView = getClientsInView(page.db, page.filter);
  const places = (inView.length > 0 ? inView : CLIENTS).map(({ controls }) => controls.instructionFile);
  return (
    <Section
      id="rules-block"
      title={t("title")}
      answer={t("answer", { files: page.format.list(places) })}
      note={files.length > 0 && t("note")}
    >
      <Snippet text={`## ${t("heading")}\n\n- ${items.join("\n- ")}`} />
    </Section>
  );
}
