import { byEdit, type Proposer } from "../proposal";

const THRESHOLDS = [400_000, 200_000, 100_000];

export const proposeCompaction: Proposer = ({ client }) => [
  THRESHOLDS.flatMap((tokens) => {
    const edit = client.controls.compactAbove?.(tokens);
    if (!edit) return [];
    const levers = { compact: { at: tokens, of: "tokens" as const } };
    return { kind: "compact", levers, values: { tokens }, ...byEdit(edit), evidencePath: "/context/size" };
  }),
];
