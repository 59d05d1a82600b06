import { sumUsage, type Usage } from "@/lib/facts/usage";
import type { AlertKind } from "../kind";

interface Wait {
  waitingFor: "permission" | "answer";
  since: number;
  usage: Usage;
}

/** Someone at the screen has answered by then, and a five-minute cache is still warm. */
const LEFT_AFTER_MS = 2 * 60_000;

export const waiting: AlertKind<Wait> = {
  find: ({ live, now }) =>
    live.flatMap((row) => {
      const { session, turn, status, waitingFor, since } = row;
      const holdsUpWork = status === "waiting" && (waitingFor === "permission" || waitingFor === "answer");
      if (!holdsUpWork || now - since < LEFT_AFTER_MS) return [];
      return { key: [session, since], session, turn, figures: { waitingFor, since, usage: sumUsage([row]) } };
    }),
  describe: ({ waitingFor, since, usage }, { t, format, spent }) => ({
    title: t(`alerts.waiting.${waitingFor}`),
    detail: t("alerts.waiting.detail", { since: format.moment(since), spent: spent(usage) }),
  }),
};
