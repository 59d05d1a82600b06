import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { ClientMessages } from "@/components/client-messages";
import { Header } from "@/components/shell/header";
import { parseTheme, THEME_COOKIE } from "@/components/shell/theme";
import "./globals.css";

export const metadata: Metadata = { title: { default: "tokentab", template: "%s · tokentab" } };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = parseTheme((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang={await getLocale()} data-theme={theme} className={GeistSans.variable}>
      <body className="flex min-h-dvh flex-col">
        <ClientMessages>
          <Header theme={theme} />
          <main id="content" className="mx-auto flex w-full max-w-300 flex-1 flex-col gap-5 px-4 pt-6 pb-12 sm:px-6">
            {children}
          </main>
        </ClientMessages>
      </body>
    </html>
  );
}
