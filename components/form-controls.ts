export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The fields that a user can change. */
export function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("input[name]:not([type=hidden]), select[name], textarea[name]")];
}

function isTickable(control: Control): control is HTMLInputElement & { type: "checkbox" | "radio" } {
  return control.type === "checkbox" || control.type === "radio";
}

export function stateOf(control: Control): string {
  return isTickable(control) ? String(control.checked) : control.value;
}

/** The state that the server last gave it. */
export function defaultOf(control: Control): string {
  if (isTickable(control)) return String(control.defaultChecked);
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}

export function restore(control: Control): void {
  if (isTickable(control)) control.checked = control.defaultChecked;
  else control.value = defaultOf(control);
}

export function unchangedNames(controls: readonly Control[]): string[] {
  const changed = new Set(controls.filter((one) => stateOf(one) !== defaultOf(one)).map(({ name }) => name));
  return [...new Set(controls.map(({ name }) => name))].filter((name) => !changed.has(name));
}

export function labelOf(control: Control): string {
  return control.ariaLabel ?? control.labels?.[0]?.querySelector("span")?.textContent ?? control.name;
}
