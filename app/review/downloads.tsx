"use client";

import { type ReactNode, useState } from "react";
import { Checkbox } from "@/components/form";

interface DownloadsProps {
  withTextLabel: string;
  files: { label: string; href: string }[];
}

/** Links, since a form that gets no answer would replace the page. */
export function Downloads({ withTextLabel, files }: DownloadsProps): ReactNode {
  const [withText, setWithText] = useState(false);
  return (
    <div className="flex flex-col gap-2 p-2">
      <Checkbox label={withTextLabel} onChange={(event) => setWithText(event.target.checked)} className="mb-1" />
      {files.map(({ label, href }) => (
        <a key={href} href={withText ? `${href}&text=yes` : href} download className="button">
          {label}
        </a>
      ))}
    </div>
  );
}
