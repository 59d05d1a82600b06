import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { TextField } from "@/components/form";
import { EMPHASIS, Section } from "@/components/section";
import type { Page } from "@/lib/server/page";
import { removeWebhook, saveWebhook, testWebhook } from "./actions";

/** Of the address, only its host reaches the page. */
export function Webhook({ page: { settings } }: { page: Page }): ReactNode {
  const t = useTranslations("alerts.webhook");
  const host = settings.webhookUrl && new URL(settings.webhookUrl).host;
  return (
    <Section id="webhook" title={t("title")} answer={t("text")}>
      {host && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg bg-wash px-3.5 py-2.5">
          <p className="wrap-anywhere text-soft">{t.rich("set", { ...EMPHASIS, host })}</p>
          <ActionForm
            action={testWebhook}
            submit={t("test")}
            busy={t("testing")}
            done={t("tested")}
            variant="plain"
            className="mr-auto"
          />
          <ActionForm action={removeWebhook} submit={t("remove")} confirm={t("confirm", { host })} variant="quiet" />
        </div>
      )}
      <ActionForm action={saveWebhook}>
        <div className="grid gap-5 md:grid-cols-2">
          <TextField
            name="webhookUrl"
            inputMode="url"
            autoComplete="off"
            spellCheck={false}
            label={t(host ? "newAddress" : "address")}
            hint={t("addressHint")}
          />
          <TextField
            name="dashboardUrl"
            inputMode="url"
            label={t("dashboard")}
            hint={t("dashboardHint")}
            placeholder="http://localhost:7171"
            defaultValue={settings.dashboardUrl ?? ""}
          />
        </div>
      </ActionForm>
    </Section>
  );
}
