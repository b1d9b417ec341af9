import { percent } from '../../ui/format';
import { binsOf, type DamageChance } from './damage-bins';

const MOST_TICKS = 8;

/** The chance of dealing at least each amount. */
export function DamageChart({ distribution }: { distribution: readonly DamageChance[] }) {
  const bins = binsOf(distribution).filter(({ atLeast }, index) => index === 0 || atLeast >= 0.001);
  if (bins.length === 0) return null;
  const every = Math.ceil(bins.length / MOST_TICKS);
  const tallest = bins[0]?.atLeast ?? 1;
  const ticks = bins.filter((_, index) => index % every === 0);
  return (
    <figure className="stack tight">
      <figcaption className="muted small">The chance of at least this much damage</figcaption>
      <div
        className="columns"
        role="img"
        aria-label={ticks.map(({ from, atLeast }) => `${from} or more: ${percent(atLeast)}`).join(', ')}
      >
        {bins.map((bin) => (
          <div key={bin.from} title={`${bin.from} or more: ${percent(bin.atLeast)}`}>
            {ticks.includes(bin) && <b>{percent(bin.atLeast)}</b>}
            <i style={{ height: `${(85 * bin.atLeast) / tallest}%` }} />
            {ticks.includes(bin) && <span>{bin.from}</span>}
          </div>
        ))}
      </div>
    </figure>
  );
}
