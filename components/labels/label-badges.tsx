import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Labelled } from "@/lib/features/labels";

const MARK_CLASSES = { passed: "bg-good/10 text-good", failed: "bg-bad/10 text-bad" };

export function LabelBadges({ labels, mark }: Labelled): ReactNode {
  const t = useTranslations("labels.marks");
  if (labels.length === 0 && !mark) return null;
  return (
    <span className="mt-1 flex flex-wrap gap-1">
      {labels.map((label) => (
        <span key={label} className="badge max-w-full truncate">
          {label}
        </span>
      ))}
      {mark && <span className={`badge ${MARK_CLASSES[mark]}`}>{t(mark)}</span>}
    </span>
  );
}
