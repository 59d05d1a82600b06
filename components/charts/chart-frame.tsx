import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/form";
import { type Color, cssColor } from "@/lib/web/colors";

export interface LegendEntry {
  label: string;
  color: Color;
  off?: boolean;
  toggle?: () => void;
}

interface ChartFrameProps {
  label: string;
  legend: LegendEntry[];
  /** Says in the legend what the vertical lines are. */
  marked?: boolean;
  /** Says what the horizontal line is. */
  threshold?: string;
  /** Reserved before the plot has loaded, so that the page does not jump. */
  height?: number;
  /** Called only when the reader asks for the table. */
  table: () => ReactNode;
  children: ReactNode;
}

function legendItem({ label, color, off, toggle }: LegendEntry): ReactNode {
  const content = (
    <>
      <span className="swatch" style={{ background: off ? "var(--color-line)" : cssColor(color) }} />
      {label}
    </>
  );
  return toggle ? (
    <button key={label} type="button" aria-pressed={!off} onClick={toggle}>
      {content}
    </button>
  ) : (
    <span key={label}>{content}</span>
  );
}

/** What every chart has: a legend, and a table of the same data. */
export function ChartFrame({ label, legend, marked, threshold, height, table, children }: ChartFrameProps): ReactNode {
  const t = useTranslations("kit.chart");
  const [asTable, setAsTable] = useState(false);
  return (
    <figure aria-label={label} className="flex min-w-0 flex-col gap-2">
      <div style={asTable ? { minHeight: height } : { height }}>{asTable ? table() : children}</div>
      <div className="legend">
        {!asTable && legend.map(legendItem)}
        {!asTable && threshold && (
          <span className="text-muted before:w-4 before:border-t before:border-dashed before:border-muted">
            {threshold}
          </span>
        )}
        {!asTable && marked && <span className="text-muted before:text-[9px] before:content-['▼']">{t("marks")}</span>}
        <Button variant="quiet" className="-mr-2 ml-auto" onClick={() => setAsTable(!asTable)}>
          {t(asTable ? "showChart" : "showTable")}
        </Button>
      </div>
    </figure>
  );
}
