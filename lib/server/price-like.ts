"use server";

import { fieldOf } from "./form-fields";
import { type SaveResult, saveSettings } from "./save-settings";

export async function priceLike(model: string, _: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ prices }) => ({ prices: { ...prices, [model]: { like: fieldOf(form, "like") } } }));
}
