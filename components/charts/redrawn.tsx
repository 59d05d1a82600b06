import { useRouter, useSearchParams } from "next/navigation";
import { type ComponentType, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useFormat } from "@/components/use-format";
import type { Format } from "@/lib/query/format";

/** A plot reads no context, since every refresh of the page renews them. */
export interface PlotProps<Chart> {
  chart: Chart;
  format: Format;
  navigate: ReturnType<typeof useRouter>["push"];
}

interface RedrawnProps<Chart> {
  chartOf: () => Chart;
  Plot: ComponentType<PlotProps<Chart>>;
}

/** A plot that is out of sight catches up once the archive has been quiet this long, since it may be printed. */
const QUIET_MS = 10_000;

/**
 * Drawing costs far more than the rest of a page. So a plot is drawn again only if its data has changed and,
 * in a live refresh, only once the page's figures are on screen and the plot is too.
 */
export function Redrawn<Chart>({ chartOf, Plot }: RedrawnProps<Chart>): ReactNode {
  const format = useFormat();
  const { push } = useRouter();
  const [chart, setChart] = useState(chartOf);
  const view = useSearchParams().toString();
  const drawnView = useRef(view);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const redraw = (): void => {
      cancel();
      drawnView.current = view;
      const next = chartOf();
      setChart((drawn) => (JSON.stringify(drawn) === JSON.stringify(next) ? drawn : next));
    };
    const timer = setTimeout(redraw, view === drawnView.current ? QUIET_MS : 0);
    const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && redraw());
    const cancel = (): void => {
      clearTimeout(timer);
      sight.disconnect();
    };
    if (frame.current) sight.observe(frame.current);
    return cancel;
  }, [chartOf, view]);

  const plot = useMemo(() => <Plot chart={chart} format={format} navigate={push} />, [Plot, chart, format, push]);
  return (
    <div ref={frame} className="size-full">
      {plot}
    </div>
  );
}
