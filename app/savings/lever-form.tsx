"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useTransition } from "react";
import { Button } from "@/components/form";

interface LeverFormProps {
  submit: string;
  busy: string;
  /** Beside the button. */
  aside: ReactNode;
  children: ReactNode;
}

/** A plain GET form that, where scripts run, leaves its empty fields out of the address. */
export function LeverForm({ submit, busy, aside, children }: LeverFormProps): ReactNode {
  const router = useRouter();
  const [isPending, startTransition] = useTransition();

  function replay(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]);
    const params = new URLSearchParams(fields.filter(([, value]) => value));
    startTransition(() => router.push(`/savings?${params}#receipt`));
  }

  return (
    <form action="/savings#receipt" onSubmit={replay} className="flex flex-col gap-4">
      {children}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" variant="primary" aria-busy={isPending}>
          {isPending ? busy : submit}
        </Button>
        {aside}
      </div>
    </form>
  );
}
