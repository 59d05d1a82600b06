import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "@/components/segmented";
import type { Tab } from "./tab";
import type { Switches } from "./view";

interface SwitchProps<Name extends keyof Switches> {
  tab: Tab;
  name: Name;
  options: readonly Switches[Name][];
}

export function Switch<Name extends keyof Switches>({ tab, name, options }: SwitchProps<Name>): ReactNode {
  const t = useTranslations("tokens");
  return (
    <Segmented<Switches[keyof Switches]>
      label={t(`switches.${name as keyof Switches}`)}
      options={options}
      current={tab.view[name]}
      labelOf={(option) => t(`options.${option}`)}
      hrefOf={(option) => tab.page.href({ [name]: option })}
    />
  );
}
