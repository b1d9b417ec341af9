import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from '../ui/loaded';

export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="stack campaign-section">
      <header className="row spread">
        <h2>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** Why a write failed, with a way to send it again. */
export function ChangeFailure<Answer, Input>({ of: change }: { of: UseMutationResult<Answer, Error, Input> }) {
  return change.isError && <Failure error={change.error} onRetry={() => change.mutate(change.variables)} />;
}
