/** The rules that are a number, each with a likely value. */
export const LIMITS = [
  { name: "maxReadLines", example: 800 },
  { name: "contextCeiling", example: 200_000 },
  { name: "offloadBytes", example: 8_000 },
] as const;

export const SWITCHES = ["boundedBriefs", "enforce", "strict"] as const;
