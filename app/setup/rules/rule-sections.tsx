import type { ReactNode } from "react";
import type { Page } from "@/lib/server/page";
import { BreachesSection } from "./breaches-section";
import { EditorSection } from "./editor-section";
import { InstructionsSection } from "./instructions-section";
import { OffloadSection } from "./offload-section";

export function RuleSections({ page }: { page: Page }): ReactNode {
  return (
    <>
      <BreachesSection page={page} />
      <EditorSection page={page} />
      <InstructionsSection page={page} />
      <OffloadSection page={page} />
    </>
  );
}
