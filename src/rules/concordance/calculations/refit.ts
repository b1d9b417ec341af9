import { canonicalJson } from '../../core/canonical-json';
import { quietly } from '../../core/quietly';
import type { Accounts } from '../../core/log/ledger';
import type { ConcordanceContext } from '../data/catalog';
import { build } from '../ship/build';
import type { ConcordanceSpec } from '../ship/ship.shapes';

const hullOf = (spec: ConcordanceSpec, ctx: ConcordanceContext): string =>
  canonicalJson([build({ ...spec, condition: undefined }, quietly(ctx)).printed.id, spec.customHull]);

/** The parts that take their state off the ship with them. */
export function partsOf(spec: ConcordanceSpec, ctx: ConcordanceContext) {
  const { drives, pilots } = build(spec, quietly(ctx));
  const [helm, ...backups] = drives.map(({ entry, linked, count }) => [entry.id, linked && count]);
  return {
    hull: { identity: hullOf(spec, ctx), state: ['landsOn'] },
    helm: { identity: helm, state: ['helmDestroyed', 'helmStoppedRounds', 'linksLost', 'linksDown'] },
    backups: { identity: backups, state: ['destroyedBackups'] },
    pilots: { identity: pilots, state: ['helmsmenDown', 'helmsmanDamage'] },
    victim: { identity: [spec.helm?.victimHp, spec.backupHelm?.victimHp], state: [] },
  };
}

export function afterRefit(
  books: Accounts<ConcordanceSpec>,
  old: ConcordanceSpec,
  given: ConcordanceSpec,
  ctx: ConcordanceContext,
): void {
  const spec = { ...books.spec };
  // An entry that names a helm and no hull fits a new one, even of the same make.
  if (spec.condition && given.hull === undefined && !given.customHull) {
    const helm = given.helm && { helmDestroyed: undefined, linksLost: undefined, linksDown: undefined };
    spec.condition = { ...spec.condition, ...helm, ...(given.backupHelm && { destroyedBackups: undefined }) };
  }
  if (hullOf(spec, ctx) !== hullOf(old, ctx)) {
    const [was, now] = [old, spec].map((one) => build({ ...one, condition: undefined }, quietly(ctx)).crew.quality);
    if (was === 'crack' && now === was) ctx.trace?.add('Crews', 'In a new hull the crack crew slips to trained.');
    // Only service on one ship makes a crew crack.
    if (now === was && (was === 'crack' || (was === 'trained' && spec.crew?.service)))
      spec.crew = { ...spec.crew, quality: 'trained', service: undefined };
  }
  books.spec = spec;
}
