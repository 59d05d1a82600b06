"use client";

import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Checkbox } from "@/components/form";
import { canNotify, chooseNotifications, notifyOfAlerts, onChoice, wantsNotifications } from "./notify";

function useWantsNotifications(): boolean {
  return useSyncExternalStore(onChoice, wantsNotifications, () => false);
}

/** Shows nothing. It goes on listening while its tab is in the background, which is when it is needed. */
export function Notifier(): null {
  const isWanted = useWantsNotifications();
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    notifyOfAlerts(listening.signal);
    return () => listening.abort();
  }, [isWanted]);
  return null;
}

type Obstacle = "denied" | "unavailable";

/** The choice belongs to the browser, as the permission does, and so is no setting. */
export function NotificationSwitch({ words }: { words: Record<"label" | "hint" | Obstacle, string> }): ReactNode {
  const isWanted = useWantsNotifications();
  const [obstacle, setObstacle] = useState<Obstacle | null>(null);

  async function toggle(): Promise<void> {
    if (!canNotify()) return setObstacle("unavailable");
    const isAllowed = isWanted || (await Notification.requestPermission()) === "granted";
    setObstacle(isAllowed ? null : "denied");
    chooseNotifications(isAllowed && !isWanted);
  }

  return (
    <div>
      <Checkbox label={words.label} hint={words.hint} checked={isWanted} onChange={toggle} />
      <p role="status" className="mt-1 text-[13px] text-bad empty:sr-only">
        {obstacle && words[obstacle]}
      </p>
    </div>
  );
}
