import { type ReactNode, useState } from 'react';

/** Details that are built only once they are opened. `isNeeded` opens them, as for a fault inside. */
export function Fold({
  label,
  isNeeded = false,
  children,
}: {
  label: ReactNode;
  isNeeded?: boolean;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" open={isOpen || isNeeded} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {(isOpen || isNeeded) && <div className="stack">{children}</div>}
    </details>
  );
}
