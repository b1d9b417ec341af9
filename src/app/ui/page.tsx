import { type ReactNode, useEffect } from 'react';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Skyhelm' ? title : `${title} · Skyhelm`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** A few words above the title, such as the way back. */
  above?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, above, lead, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div className={narrow ? 'page narrow' : 'page'}>
      <header className="row spread">
        <div className="stack tight">
          {above && <p className="eyebrow">{above}</p>}
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row no-print">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
