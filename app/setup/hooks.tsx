import type { ReactNode } from "react";
import { getHookBlocks } from "@/lib/features/setup/queries/hook-blocks";
import { BackLink } from "./back-link";
import { BlockList } from "./block-list";
import { Blocks } from "./blocks";
import { InjectedTextSection } from "./injected-text";
import { NextMoves } from "./next-moves";
import { RefusedOutputs } from "./refused-outputs";
import type { SetupSectionProps } from "./view";

const EVIDENCE = { blocks: BlockList, text: InjectedTextSection, refusals: RefusedOutputs };

export function Hooks({ page, view }: SetupSectionProps): ReactNode {
  if (view.list !== "none") {
    const Evidence = EVIDENCE[view.list];
    return (
      <>
        <BackLink page={page} view={view} />
        <Evidence page={page} view={view} hook={view.choice.hook || undefined} />
      </>
    );
  }
  const blocks = getHookBlocks(page.db, page.filter);
  return (
    <>
      <Blocks page={page} blocks={blocks} />
      {blocks.length > 0 && <NextMoves page={page} blocks={blocks} />}
      <InjectedTextSection page={page} view={view} />
      <RefusedOutputs page={page} view={view} />
    </>
  );
}
