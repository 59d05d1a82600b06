import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LiveSession, Status } from "@/lib/features/now/live-sessions";

/** Each has its own shape, so that colour is never all that tells them apart. */
const DOTS: Record<Status, string> = {
  waiting: "rotate-45 rounded-[1.5px] bg-orange",
  busy: "rounded-full bg-teal",
  unknown: "rounded-full border-2 border-teal",
  idle: "rounded-full border border-muted",
};

const TONES: Record<Status, string> = {
  waiting: "text-warn",
  busy: "text-good",
  unknown: "text-soft",
  idle: "text-muted",
};

export function StatusDot({ status }: { status: Status }): ReactNode {
  return <span className={`inline-block size-2 shrink-0 ${DOTS[status]}`} />;
}

export function SessionStatus({ session }: { session: Pick<LiveSession, "status" | "waitingFor"> }): ReactNode {
  const t = useTranslations("now");
  const { status, waitingFor } = session;
  return (
    <span data-status={status} className={`inline-flex items-center gap-1.5 font-medium ${TONES[status]}`}>
      <StatusDot status={status} />
      {waitingFor ? t(`waitingFor.${waitingFor}`) : t(`status.${status}`)}
    </span>
  );
}
