import { CalendarDays } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { FormEvent, ReactNode } from "react";
import { Button, TextField } from "@/components/form";
import { Link } from "@/components/link";
import { Menu } from "@/components/menu";
import { useFormat } from "@/components/use-format";
import { type DayRange, DEFAULT_PRESET, RANGE_PRESETS, type RangePreset } from "@/lib/server/range";
import { FIRST_DAY, LAST_DAY } from "@/lib/util/days";
import { useViewHref } from "./use-view-href";

const DAY_FIELD = { type: "date", name: "day", min: FIRST_DAY, max: LAST_DAY, required: true };

export function RangeMenu({ range, preset }: { range: DayRange; preset: RangePreset | null }): ReactNode {
  const t = useTranslations("kit.range");
  const format = useFormat();
  const viewHref = useViewHref();
  const router = useRouter();

  function applyDates(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const [from = null, to = null] = new FormData(event.currentTarget).getAll("day").map(String).sort();
    router.push(viewHref({ range: null, from, to }), { scroll: false });
  }

  const button = (
    <>
      <CalendarDays size={14} className="text-muted" />
      <span className="sr-only">{t("label")}</span>
      <span className="text-ink">{format.dates(range.from, range.to)}</span>
    </>
  );
  return (
    <Menu button={button}>
      {RANGE_PRESETS.map((option) => (
        <Link
          key={option}
          href={viewHref({ range: option === DEFAULT_PRESET ? null : option, from: null, to: null })}
          scroll={false}
          className="menu-item"
          aria-current={option === preset || undefined}
        >
          {t(option)}
        </Link>
      ))}
      <form onSubmit={applyDates} className="mt-1.5 grid grid-cols-2 gap-2 border-t p-2 pt-3">
        <TextField label={t("from")} {...DAY_FIELD} defaultValue={range.from} />
        <TextField label={t("to")} {...DAY_FIELD} defaultValue={range.to} />
        <Button type="submit" variant="primary" className="col-span-2">
          {t("apply")}
        </Button>
      </form>
    </Menu>
  );
}
