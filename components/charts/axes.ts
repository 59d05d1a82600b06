/** The look that every plot's axes and grid share. */
export const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-muted)" } } as const;
export const GRID_COLOR = "var(--color-line)";
export const TOOLTIP = { isAnimationActive: false, wrapperStyle: { zIndex: 10 } } as const;
