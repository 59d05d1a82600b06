import { useLocale, useTranslations } from "next-intl";
import { type RefObject, useEffect, useState, useTransition } from "react";
import { FIELD_LABEL, LOCALE, UNCHANGED } from "@/lib/server/form-fields";
import type { SaveResult } from "@/lib/server/save-settings";
import { type Control, controlsOf, defaultOf, labelOf, restore, stateOf, unchangedNames } from "./form-controls";

export type FormAction = (previous: null, form: FormData) => Promise<SaveResult>;

export interface Submission {
  isBusy: boolean;
  /** Of the last try, until a field is edited. */
  result: SaveResult | null;
  /** Says what is missing, in the page's language: the browser would say it in its own. */
  validate(): boolean;
  submit(): void;
  clear(): void;
}

/**
 * Sends a form to its action. What was typed stays until it is saved; the other fields follow the server.
 * A form that saves each edit at once takes back one that fails, which would otherwise look saved.
 */
export function useSubmission(
  ref: RefObject<HTMLFormElement | null>,
  action: FormAction,
  savesAtOnce: boolean,
): Submission {
  const t = useTranslations("kit.form");
  const locale = useLocale();
  const [result, setResult] = useState<SaveResult | null>(null);
  const [isBusy, startTransition] = useTransition();
  // A field that is still in its state here holds nothing unsaved.
  const [settled] = useState(() => new WeakMap<Control, string>());
  const controls = (): Control[] => (ref.current ? controlsOf(ref.current) : []);

  useEffect(() => {
    for (const control of controls()) {
      const [state, given] = [stateOf(control), defaultOf(control)];
      if (state !== given && state === settled.get(control)) restore(control);
      settled.set(control, given);
      control.ariaInvalid = control.name === result?.field ? "true" : null;
    }
  });

  function fail({ error, field }: SaveResult): void {
    const control = controls().find(({ name }) => name === field);
    control?.focus();
    if (savesAtOnce) controls().forEach(restore);
    setResult({ error: error?.replace(FIELD_LABEL, () => (control ? labelOf(control) : (field ?? ""))) ?? "", field });
  }

  function validate(): boolean {
    const isMissing = (one: Control): boolean => one.validity.valueMissing || (one.required && !one.value.trim());
    const wrong = controls().find((one) => isMissing(one) || !one.validity.valid);
    if (!wrong) return true;
    fail({ error: t(isMissing(wrong) ? "missing" : "invalid", { field: FIELD_LABEL }), field: wrong.name });
    return false;
  }

  function submit(): void {
    if (!ref.current) return;
    const data = new FormData(ref.current);
    data.set(LOCALE, locale);
    for (const name of unchangedNames(controls())) data.append(UNCHANGED, name);
    const sent = controls().map((control) => [control, stateOf(control)] as const);
    setResult(null);
    startTransition(async () => {
      const answer = await action(null, data).catch(() => ({ error: t("unreachable") }));
      if (answer.error !== null) return fail(answer);
      for (const [control, state] of sent) settled.set(control, state);
      startTransition(() => setResult(answer));
    });
  }

  return { isBusy, result, validate, submit, clear: () => setResult(null) };
}
