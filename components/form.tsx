import type { ComponentProps, ReactNode } from "react";

const BUTTON_CLASSES = {
  plain: "button",
  primary: "button button-primary",
  danger: "button button-danger",
  quiet: "button button-quiet",
};

type ButtonProps = ComponentProps<"button"> & { variant?: keyof typeof BUTTON_CLASSES };

export function Button({ variant = "plain", className = "", ...props }: ButtonProps): ReactNode {
  return <button type="button" className={`${BUTTON_CLASSES[variant]} ${className}`} {...props} />;
}

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

function Field({ label, hint, className = "", children }: Labelled & ComponentProps<"label">): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={`flex min-w-0 flex-col gap-1.5 ${className}`}>
      <span className="text-[13px] font-medium text-ink">{label}</span>
      {children}
      {hint && <span className="text-xs text-muted">{hint}</span>}
    </label>
  );
}

export function TextField({ label, hint, className, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field label={label} hint={hint} className={className}>
      <input className="input aria-invalid:border-bad" {...props} />
    </Field>
  );
}

export function TextArea({ label, hint, className, ...props }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint} className={className}>
      <textarea className="input aria-invalid:border-bad" rows={3} {...props} />
    </Field>
  );
}

export function SelectField({ label, hint, className, ...props }: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <Field label={label} hint={hint} className={className}>
      {/* React gives a select its default only once. */}
      <select key={String(props.defaultValue)} className="input aria-invalid:border-bad" {...props} />
    </Field>
  );
}

export function Checkbox({ label, hint, className = "", ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className={`flex cursor-pointer items-start gap-2.5 ${className}`}>
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...props} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}

/** Carries the address's parameters through a GET form, except those that the form sets itself. */
export function HiddenParams({ params, except }: { params: URLSearchParams; except: readonly string[] }): ReactNode {
  return [...params]
    .filter(([name]) => !except.includes(name))
    .map(([name, value]) => <input key={`${name}=${value}`} type="hidden" name={name} value={value} />);
}
