import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explained, Term } from "@/components/term";
import { contextWindowOf } from "@/lib/analysis/prices/pricer";
import type { LiveSession } from "@/lib/features/now/live-sessions";
import type { RunState } from "@/lib/features/now/run-state";
import { about } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { useMinutes } from "./use-minutes";

interface FiguresProps {
  page: Page;
  session: LiveSession;
  now: number;
}

/** From here, a compaction is near. */
const NEARLY_FULL = 0.75;

export function Figures({ page, session, now }: FiguresProps): ReactNode {
  return (
    <dl className="grid grid-cols-3 gap-x-4 self-start text-xs leading-5 text-muted tabular-nums sm:gap-x-6">
      <Context page={page} run={session.main} />
      <Cost page={page} session={session} />
      <Cache {...{ page, session, now }} />
    </dl>
  );
}

interface FigureProps {
  name: string;
  label: ReactNode;
  value: string;
  children?: ReactNode;
}

function Figure({ name, label, value, children }: FigureProps): ReactNode {
  return (
    <div data-figure={name} className="min-w-0">
      <dt>{label}</dt>
      <dd className="text-[15px] leading-7 font-semibold text-ink">{value}</dd>
      {children && <dd className="leading-4">{children}</dd>}
    </div>
  );
}

function Context({ page: { format, settings }, run: { context, model } }: { page: Page; run: RunState }): ReactNode {
  const t = useTranslations("now.context");
  const window = settings.contextWindow ?? (model === null ? null : contextWindowOf(model));
  // A client can be given a larger window than the one that is listed.
  const share = context !== null && window !== null && context <= window ? context / window : null;
  return (
    <Figure name="context" label={<Term name="context" />} value={format.tokens(context)}>
      {share !== null && (
        <>
          {t("share", { share: format.percent(share), window: format.tokens(window) })}
          <span className="mt-1.5 block h-1 max-w-28 overflow-hidden rounded-full bg-line">
            <span
              className={`block h-full ${share >= NEARLY_FULL ? "bg-orange" : "bg-blue"}`}
              style={{ width: `${Math.ceil(share * 100)}%` }}
            />
          </span>
          {share >= NEARLY_FULL && <span className="mt-1 block font-medium text-warn">{t("nearlyFull")}</span>}
        </>
      )}
    </Figure>
  );
}

function Cost({ page, session }: Omit<FiguresProps, "now">): ReactNode {
  const t = useTranslations("now.cost");
  const { costPerHour, status } = session;
  return (
    <Figure
      name="cost"
      label={<Explained explanation={t("explained")}>{t("label")}</Explained>}
      value={page.format.usage("cost", session)}
    >
      {status !== "idle" && costPerHour ? t("perHour", { cost: about(page.format.cost(costPerHour)) }) : null}
    </Figure>
  );
}

function Cache({ page: { format }, session, now }: FiguresProps): ReactNode {
  const t = useTranslations("now.cache");
  const minutes = useMinutes();
  const { cache } = session.main;
  if (!cache) {
    return (
      <Figure name="cache" label={<Explained explanation={t("unknown")}>{t("label")}</Explained>} value={UNKNOWN} />
    );
  }
  const { coldAt, resumeCost } = cache;
  const isWarm = coldAt > now;
  const [warm, cold] = [about(format.cost(resumeCost?.warm)), about(format.cost(resumeCost?.cold))];
  const explanation = [t("explained", { moment: format.moment(coldAt) }), resumeCost && t("prices", { warm, cold })];
  return (
    <Figure
      name="cache"
      label={
        <Explained explanation={explanation.filter(Boolean).join(" ")}>{t(isWarm ? "coldIn" : "label")}</Explained>
      }
      value={isWarm ? minutes(coldAt - now) : t("cold")}
    >
      {resumeCost && t(isWarm ? "thenResume" : "resume", { cost: cold })}
    </Figure>
  );
}
