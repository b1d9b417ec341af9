import { percent } from '../../ui/format';

export function Tiles({ tiles }: { tiles: Record<string, string> }) {
  return (
    <dl className="tiles">
      {Object.entries(tiles).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RateBarProps {
  label: string;
  winRate: number;
  interval?: { low: number; high: number };
  colour?: string;
}

const width = (share: number) => `${100 * share}%`;

/** A rate, with a whisker for how far luck may have moved it. */
export function RateBar({ label, winRate, interval, colour }: RateBarProps) {
  return (
    <div className="rate">
      <span>{label}</span>
      <span>
        {interval && (
          <span className="muted small">
            {percent(interval.low)} to {percent(interval.high)}
          </span>
        )}{' '}
        <strong>{percent(winRate)}</strong>
      </span>
      <span className="meter">
        <span style={{ width: width(winRate), background: colour }} />
        {interval && <i style={{ left: width(interval.low), width: width(interval.high - interval.low) }} />}
      </span>
    </div>
  );
}
