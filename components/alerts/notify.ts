import { followVersion, LOGGED_OUT } from "@/components/shell/follow-version";

export interface Notified {
  id: string;
  headline: string;
  detail: string;
  href: string;
}

const [CHOICE, SHOWN] = ["tokentab-notify", "tokentab-notified"];
const MAX_REMEMBERED = 200;

/** Android's browsers have the class, but show notifications only for installed apps. */
export function canNotify(): boolean {
  return isSecureContext && "Notification" in window && !/Android/.test(navigator.userAgent);
}

export function wantsNotifications(): boolean {
  return canNotify() && Notification.permission === "granted" && localStorage.getItem(CHOICE) !== null;
}

export function chooseNotifications(isWanted: boolean): void {
  if (isWanted) localStorage.setItem(CHOICE, "1");
  else localStorage.removeItem(CHOICE);
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

export function onChoice(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** Shows each new alert once, until `signal` aborts. Of several tabs, one does it. */
export function notifyOfAlerts(signal: AbortSignal): void {
  let latest: string | null = null;
  const onVersion = (version: string | null): void => {
    if (version === null || version === LOGGED_OUT || version === latest) return;
    latest = version;
    // The next version tries again.
    showNew(signal).catch(() => {
      latest = null;
    });
  };
  const lead = (): Promise<unknown> => {
    followVersion(onVersion, signal);
    return new Promise((end) => signal.addEventListener("abort", end));
  };
  navigator.locks.request(CHOICE, { signal }, lead).catch(() => {});
}

async function showNew(signal: AbortSignal): Promise<void> {
  const open: Notified[] = await (await fetch("/api/alerts", { signal })).json();
  const shown: string[] = JSON.parse(localStorage.getItem(SHOWN) ?? "[]");
  for (const { id, headline, detail, href } of open.filter(({ id }) => !shown.includes(id))) {
    localStorage.setItem(SHOWN, JSON.stringify([...shown, id].slice(-MAX_REMEMBERED)));
    shown.push(id);
    new Notification(headline, { body: detail, tag: id }).onclick = () => {
      focus();
      location.assign(href);
    };
  }
}
