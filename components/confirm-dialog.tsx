import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Button } from "./form";

interface ConfirmDialogProps {
  question: string;
  /** The words of the button that goes ahead. */
  yes: string;
  onClose(isConfirmed: boolean): void;
}

function open(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

export function ConfirmDialog({ question, yes, onClose }: ConfirmDialogProps): ReactNode {
  const t = useTranslations("kit.form");
  const id = useId();
  return (
    <dialog
      ref={open}
      aria-labelledby={id}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue === "yes")}
      className="floating m-auto w-[min(26rem,calc(100vw-2rem))] p-5 backdrop:bg-black/40"
    >
      <p id={id} className="text-sm wrap-anywhere text-ink">
        {question}
      </p>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <Button onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>{t("cancel")}</Button>
        <Button
          variant="danger"
          // The double click that opened the dialog may land here, and is no answer.
          onClick={({ currentTarget, detail }) => detail < 2 && currentTarget.closest("dialog")?.close("yes")}
        >
          {yes}
        </Button>
      </div>
    </dialog>
  );
}
