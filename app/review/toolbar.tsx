import { ChevronLeft, ChevronRight, Download, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, Checkbox, HiddenParams } from "@/components/form";
import { Link } from "@/components/link";
import { Menu } from "@/components/menu";
import { REVIEW_FORMATS } from "@/lib/features/review/file-name";
import { sharedParams } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";
import { addDays, type Day, weekOf } from "@/lib/util/days";
import { today } from "@/lib/util/zones";
import { PrintButton } from "./print-button";

export function Toolbar({ page, week }: { page: Page; week: Day }): ReactNode {
  const t = useTranslations("review.nav");
  const step = (name: "previous" | "next", days: number, icon: ReactNode): ReactNode => (
    <Link href={page.href({ week: addDays(week, days) })} aria-label={t(name)} title={t(name)} className="button px-2">
      {icon}
    </Link>
  );
  const download = (
    <>
      <Download size={14} />
      {t("download")}
    </>
  );
  return (
    <>
      {page.span && week > page.span.from && step("previous", -7, <ChevronLeft size={16} />)}
      {week < weekOf(today(page.filter.zone)) && step("next", 7, <ChevronRight size={16} />)}
      <PrintButton>
        <Printer size={14} />
        {t("print")}
      </PrintButton>
      <Menu button={download}>
        <form action="/review/download" className="flex flex-col gap-2 p-2">
          <HiddenParams params={sharedParams(page.params)} except={["range", "from", "to"]} />
          <input type="hidden" name="week" value={week} />
          <Checkbox name="text" value="yes" label={t("withText")} className="mb-1" />
          {REVIEW_FORMATS.map((format) => (
            <Button key={format} type="submit" name="format" value={format}>
              {t(format)}
            </Button>
          ))}
        </form>
      </Menu>
    </>
  );
}
