"use client";

import { FolderOpen, Settings, SlidersHorizontal } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { Menu } from "@/components/menu";
import { hrefWith, sharedParams } from "@/lib/links";
import type { Theme } from "./theme";
import { ThemeSwitch } from "./theme-switch";

const IMPROVE_PAGES = ["savings", "changes", "review"] as const;

/** A tab opens the first of its pages. */
const TABS = [
  { name: "tokens", pages: ["tokens", "runs", "requests", "limits"] },
  { name: "sessions", pages: ["sessions"] },
  { name: "context", pages: ["context"] },
  { name: "agents", pages: ["agents"] },
  { name: "setup", pages: ["setup"] },
  { name: "improve", pages: IMPROVE_PAGES },
] as const;

const WIDTH = "mx-auto w-full max-w-300 px-4 sm:px-6";

export function Header({ theme }: { theme: Theme }): ReactNode {
  const t = useTranslations("kit.nav");
  const section = usePathname().split("/")[1];
  const params = sharedParams(useSearchParams());
  const hrefOf = (page: string): string => hrefWith(`/${page}`, params);
  const holds = (pages: readonly string[]): boolean => pages.some((page) => page === section);
  return (
    <header className="print:hidden">
      <a href="#content" className="button absolute -top-12 left-2 z-50 focus:top-2">
        {t("skip")}
      </a>
      <div className="border-b bg-card">
        <div className={`${WIDTH} flex flex-wrap items-center gap-x-8`}>
          <Link
            href={hrefOf("tokens")}
            className="flex h-13 items-center gap-2 text-[15px] font-semibold tracking-tight"
          >
            <span className="size-5.5 bg-[url(/icon.svg)]" />
            tokentab
          </Link>
          <nav
            aria-label={t("main")}
            className="-mb-px flex justify-between gap-1.5 overflow-x-auto max-md:order-last max-md:w-full md:gap-6"
          >
            {TABS.map(({ name, pages }) => (
              <Link
                key={name}
                href={hrefOf(pages[0])}
                aria-current={holds(pages) ? "page" : undefined}
                className="flex h-10 items-center border-b-2 border-transparent pt-0.5 text-[13px] font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink md:h-13.25 md:text-sm"
              >
                {t(name)}
              </Link>
            ))}
          </nav>
          <div className="-mr-1.5 ml-auto flex gap-1">
            <ThemeSwitch initial={theme} />
            <Menu button={<Settings size={17} />} label={t("more")} className="button button-quiet size-8 px-0">
              <Link href={hrefOf("sources")} className="menu-item">
                <FolderOpen size={15} className="text-muted" />
                {t("sources")}
              </Link>
              <Link href={hrefOf("settings")} className="menu-item">
                <SlidersHorizontal size={15} className="text-muted" />
                {t("settings")}
              </Link>
            </Menu>
          </div>
        </div>
      </div>
      {holds(IMPROVE_PAGES) && (
        <div className={`${WIDTH} pt-5`}>
          <nav aria-label={t("improve")} className="segments border">
            {IMPROVE_PAGES.map((page) => (
              <Link key={page} href={hrefOf(page)} aria-current={page === section ? "page" : undefined}>
                {t(page)}
              </Link>
            ))}
          </nav>
        </div>
      )}
    </header>
  );
}
