"use client";

import { Monitor, Moon, Sun, SunMoon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Menu } from "@/components/menu";
import { remember } from "./remember";
import { THEME_COOKIE, THEMES, type Theme } from "./theme";

const ICONS = { system: Monitor, light: Sun, dark: Moon };
export function ThemeSwitch({ initial }: { initial: Theme }): ReactNode {
  const t = useTranslations("kit.theme");
  const [current, setCurrent] = useState(initial);

  function choose(theme: Theme): void {
    remember(THEME_COOKIE, theme);
    document.documentElement.dataset.theme = theme;
    setCurrent(theme);
  }

  return (
    <Menu button={<SunMoon size={17} />} label={t("label")} className="button button-quiet size-8 px-0">
      {THEMES.map((theme) => {
        const Icon = ICONS[theme];
        return (
          <button
            key={theme}
            type="button"
            className="menu-item"
            aria-current={theme === current || undefined}
            onClick={() => choose(theme)}
          >
            <Icon size={15} className="text-muted" />
            {t(theme)}
          </button>
        );
      })}
    </Menu>
  );
}
