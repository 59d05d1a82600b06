"use client";

import { usePathname, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState, useTransition } from "react";
import { followVersion, LOGGED_OUT } from "./follow-version";

/** These count down, and their figures age even while nothing happens. */
const TIMED_PAGES = /^\/(?:now|limits)(?:\/|$)/;
const TICK_MS = 30_000;

/** Renders the page again when the archive moves past `version`. React keeps the scroll and whatever is open. */
export function Live({ version }: { version: string }): ReactNode {
  const t = useTranslations("kit.live");
  const router = useRouter();
  const [latest, setLatest] = useState<string | null>(version);
  const [isRefreshing, startRefresh] = useTransition();
  const asked = useRef(version);

  useEffect(() => {
    let following = new AbortController();
    // A hidden tab catches up when it is shown.
    const follow = (): void => {
      following.abort();
      following = new AbortController();
      if (!document.hidden) followVersion(setLatest, following.signal);
    };
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      following.abort();
      document.removeEventListener("visibilitychange", follow);
    };
  }, []);

  useEffect(() => {
    if (latest === null || latest === version || latest === asked.current || isRefreshing) return;
    asked.current = latest;
    // The gate answers with the login page, which leads back here. A refresh would keep the layout around it.
    if (latest === LOGGED_OUT) location.reload();
    else startRefresh(() => router.refresh());
  }, [latest, version, isRefreshing, router]);

  // Without a server, a refresh would leave the browser's error page in its place.
  const isTicking = TIMED_PAGES.test(usePathname()) && latest !== null;
  useEffect(() => {
    if (!isTicking) return;
    const tick = (): void => void (document.hidden || router.refresh());
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [isTicking, router]);

  return (
    <span role="status" className="flex items-center gap-1.5">
      <span className={`size-1.5 rounded-full ${latest === null ? "bg-warn" : "bg-good"}`} />
      {t(latest === null ? "off" : "on")}
    </span>
  );
}
