"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { Menu } from "@/components/menu";
import type { Unit } from "@/lib/facts/usage";
import { useViewHref } from "./use-view-href";

export function UnitMenu({ unit, units }: { unit: Unit; units: readonly Unit[] }): ReactNode {
  const t = useTranslations("kit.units");
  const viewHref = useViewHref();
  const button = (
    <>
      <span className="font-normal text-muted">{t("label")}</span>
      <span className="text-ink">{t(`${unit}.label`)}</span>
      <span className="font-normal text-muted max-sm:hidden">{t(`${unit}.hint`)}</span>
    </>
  );
  return (
    <Menu button={button} className="button dropdown sm:ml-auto">
      {units.map((option) => (
        <Link
          key={option}
          href={viewHref({ unit: option })}
          scroll={false}
          className="menu-item block py-2"
          aria-current={option === unit || undefined}
        >
          <span className="block font-medium">{t(`${option}.label`)}</span>
          <span className="text-xs text-muted">{t(`${option}.text`)}</span>
        </Link>
      ))}
    </Menu>
  );
}
