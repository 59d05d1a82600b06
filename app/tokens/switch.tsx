import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "@/components/segmented";
import type { Tab } from "./tab";
import type { Switches } from "./view";

interface SwitchProps<Name extends keyof Switches> {
  tab: Tab;
  name: Name;
  options: readonly Switches[Name][];
  /** For screen readers, where several sections have this switch. */
  section?: string;
}

export function Switch<Name extends keyof Switches>({ tab, name, options, section }: SwitchProps<Name>): ReactNode {
  const t = useTranslations("tokens");
  const label = t(`switches.${name as keyof Switches}`);
  return (
    <Segmented<Switches[keyof Switches]>
      label={section ? `${label} · ${section}` : label}
      options={options}
      current={tab.view[name]}
      labelOf={(option) => t(`options.${option}`)}
      hrefOf={(option) => tab.page.href({ [name]: option })}
    />
  );
}
