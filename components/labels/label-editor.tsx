import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Link } from "@/components/link";
import type { LabelCount } from "@/lib/features/labels";
import { everything } from "@/lib/query/filter";
import { ALL_HISTORY, NO_DIMENSIONS } from "@/lib/query/links";
import { getLatestLabels } from "@/lib/query/names/filter-choices";
import type { Page } from "@/lib/server/page";
import { giveLabel, type Target, takeLabel } from "./actions";

interface LabelEditorProps {
  page: Page;
  target: Target;
  /** How many the target stands for. */
  sessions: number;
  labels: readonly LabelCount[];
}

/** A list can hold hundreds of labels. A search or a filter reaches the rest. */
const MOST_SHOWN = 20;

export function LabelEditor({ page, target, sessions, labels }: LabelEditorProps): ReactNode {
  const t = useTranslations("labels");
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-2">
      {labels.slice(0, MOST_SHOWN).map(({ label, count }) => (
        <div key={label} data-label={label} className="flex min-w-0 items-center rounded-lg bg-wash pl-3 text-[13px]">
          <Link
            href={page.hrefTo("/sessions", { ...NO_DIMENSIONS, ...ALL_HISTORY, label })}
            className="truncate py-1 font-medium hover:text-accent"
          >
            {label}
          </Link>
          {sessions > 1 && <span className="ml-1.5 text-muted">{page.format.count(count)}</span>}
          <ActionForm
            action={takeLabel.bind(null, target, label)}
            submit={t("remove")}
            confirm={t("confirm", { label, count })}
            variant="quiet"
            className="shrink-0"
          />
        </div>
      ))}
      <ActionForm
        action={giveLabel.bind(null, target)}
        submit={t("add", { count: sessions })}
        done={t("added")}
        variant="plain"
        className="flex flex-wrap items-center gap-2"
      >
        <input
          name="label"
          list="known-labels"
          required
          autoComplete="off"
          aria-label={t("new")}
          placeholder={t("example")}
          className="input w-48 aria-invalid:border-bad"
        />
        <datalist id="known-labels">
          {getLatestLabels(page.db, everything(page.filter.zone))
            .slice(0, MOST_SHOWN)
            .map((label) => (
              <option key={label} value={label} />
            ))}
        </datalist>
      </ActionForm>
    </div>
  );
}
