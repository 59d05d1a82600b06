import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Button, TextField } from "@/components/form";
import { Notice } from "@/components/notice";
import { type RouteProps, titleFrom } from "@/components/page/render-page";
import { needsLogin } from "@/lib/server/access/password";

export const generateMetadata = titleFrom("login");

export default async function LoginPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const { next = "", error } = await searchParams;
  if (!needsLogin()) redirect("/tokens");
  const t = await getTranslations("login");
  return (
    <form method="post" action="/api/login" className="card mx-auto mt-[15vh] flex w-full max-w-sm flex-col gap-5 p-8">
      <h1 className="flex items-center gap-2 text-lg font-semibold tracking-tight">
        <span className="size-6 bg-[url(/icon.svg)]" />
        tokentab
      </h1>
      {(error === "wrong" || error === "wait") && <Notice tone="error">{t(error)}</Notice>}
      <input type="hidden" name="next" value={next} />
      <TextField
        label={t("password")}
        name="password"
        type="password"
        autoComplete="current-password"
        required
        autoFocus
      />
      <Button type="submit" variant="primary">
        {t("title")}
      </Button>
    </form>
  );
}
