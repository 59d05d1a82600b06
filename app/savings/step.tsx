import type { ReactNode } from "react";
import { Snippet } from "@/components/snippet";
import type { StepText } from "@/lib/features/savings/describe-action";

/** A text to paste, under the sentence that says where. */
export function StepToTake({ how, snippet }: StepText): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <p className="text-[13px] leading-relaxed wrap-anywhere text-soft">{how}</p>
      <Snippet text={snippet} />
    </div>
  );
}
