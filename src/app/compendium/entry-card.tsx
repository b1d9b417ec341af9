import { Link } from 'react-router';
import { inPlainWords } from '../forms/labels';
import { entryRoute } from './addresses';

interface EntryCardProps {
  entry: { id: string; ruleset: string; name: string; summary: string };
  kind: string;
  above?: string;
  figures?: string[];
}

export function EntryCard({ entry, kind, above, figures = [] }: EntryCardProps) {
  return (
    <Link className="card stack tight entry-card" to={entryRoute(entry.ruleset, kind, entry.id)}>
      {above && <span className="eyebrow">{above}</span>}
      <h3>{entry.name}</h3>
      {figures.length > 0 && <strong className="small">{figures.join(' · ')}</strong>}
      <p className="muted small">{inPlainWords(entry.summary)}</p>
    </Link>
  );
}
