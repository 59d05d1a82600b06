import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, KeptParams, TextField } from "@/components/form";
import { withoutPaging } from "@/lib/links";
import type { Page } from "@/lib/web/page";

interface NumberFormProps {
  page: Page;
  /** The query parameter. */
  name: string;
  label: string;
  value: number;
  min: number;
  max: number;
}

/** A threshold that the reader sets, kept in the address. */
export function NumberForm({ page, value, ...field }: NumberFormProps): ReactNode {
  const t = useTranslations("context");
  return (
    <form className="flex items-end gap-2 print:hidden">
      <KeptParams params={withoutPaging(page.params)} except={[field.name]} />
      <TextField key={value} type="number" required defaultValue={value} className="w-56" {...field} />
      <Button type="submit">{t("apply")}</Button>
    </form>
  );
}
