import type { ReactNode } from "react";
import { factorsOf, signsOf } from "@/lib/features/changes/analysis/factors";
import { getCircumstances } from "@/lib/features/changes/queries/circumstances";
import type { Change } from "@/lib/features/changes/recorded";
import { AgentsSection } from "./agents-section";
import { FactorsSection } from "./factors-section";
import { QualitySection } from "./quality-section";
import type { StudyView } from "./view";

/** All that could explain a result otherwise, or spoil it. */
export function CrossChecks({ view, otherChanges = [] }: { view: StudyView; otherChanges?: Change[] }): ReactNode {
  const [before, after] = view.study.sides?.map((side) => getCircumstances(view.page.db, side)) ?? [];
  const factors = before && after ? factorsOf(before, after) : [];
  if (!before || !after || factors.length === 0) return null;
  return (
    <>
      <div className="grid gap-5 lg:grid-cols-2">
        <FactorsSection {...{ view, factors, otherChanges }} />
        <QualitySection view={view} signs={signsOf(before, after)} />
      </div>
      <AgentsSection view={view} />
    </>
  );
}
