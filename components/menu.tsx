"use client";

import { type MouseEvent, type ReactNode, useId, useState } from "react";

interface MenuProps {
  /** What the button shows. */
  button: ReactNode;
  /** The button's name, where it shows only an icon. */
  label?: string;
  className?: string;
  children: ReactNode;
}

function closeOnLink(event: MouseEvent<HTMLElement>): void {
  if (event.target instanceof Element && event.target.closest("a:not([download])")) event.currentTarget.hidePopover();
}

/** A button and its popover. The content is drawn only while it is open, so the server never renders it. */
export function Menu({ button, label, className = "button", children }: MenuProps): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" popoverTarget={id} aria-label={label} title={label} className={className}>
        {button}
      </button>
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, which the keyboard makes too */}
      <div
        id={id}
        popover="auto"
        className="floating popover min-w-52 p-1.5"
        // Also read on mounting, because the browser can open it before React is there to hear of it.
        ref={(popover) => {
          if (popover?.matches(":popover-open")) setOpen(true);
        }}
        onToggle={(event) => setOpen(event.newState === "open")}
        onClick={closeOnLink}
      >
        {open && children}
      </div>
    </>
  );
}
