import type { Settings } from "@/lib/settings/schema";

/** Raise it when more is masked: archives then mask again what they hold. */
const MASK_VERSION = 2;

/** All that decides which text the archive keeps. */
export interface TextPolicy {
  maskVersion: number;
  keepsRequestText: boolean;
}

export function textPolicyOf({ storeRequestText }: Settings): TextPolicy {
  return { maskVersion: MASK_VERSION, keepsRequestText: storeRequestText };
}
