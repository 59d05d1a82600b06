import { ExternalLink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { httpsHost, shortName } from "@/lib/features/branches/address";

export function HostLink({ url }: { url: string }): ReactNode {
  const t = useTranslations("branches.pullRequests");
  const host = httpsHost(url);
  if (!host) return null;
  const label = t("openOn", { name: shortName(url), host });
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      title={label}
      aria-label={label}
      className="inline-flex size-6 items-center justify-center align-middle text-muted"
    >
      <ExternalLink size={13} />
    </a>
  );
}
