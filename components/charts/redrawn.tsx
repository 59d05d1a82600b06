import { useRouter } from "next/navigation";
import { type ComponentType, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useFormat } from "@/components/use-format";
import type { Format } from "@/lib/format";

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

/** Long enough for every open tab to have shown its figures. */
const OFF_SCREEN_DELAY_MS = 1500;

/**
 * Drawing costs far more than the rest of a page. So a plot is drawn again only if its data has changed,
 * after the page's figures are on screen, and later still while it is out of sight.
 */
export function Redrawn<Chart>({ chartOf, Plot }: RedrawnProps<Chart>): ReactNode {
  const format = useFormat();
  const { push } = useRouter();
  const [chart, setChart] = useState(chartOf);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const redraw = (): void => {
      cancel();
      const next = chartOf();
      setChart((drawn) => (JSON.stringify(drawn) === JSON.stringify(next) ? drawn : next));
    };
    const timer = setTimeout(redraw, OFF_SCREEN_DELAY_MS);
    const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && redraw());
    const cancel = (): void => {
      clearTimeout(timer);
      sight.disconnect();
    };
    if (frame.current) sight.observe(frame.current);
    return cancel;
  }, [chartOf]);

  const plot = useMemo(() => <Plot chart={chart} format={format} navigate={push} />, [Plot, chart, format, push]);
  return (
    <div ref={frame} className="size-full">
      {plot}
    </div>
  );
}
