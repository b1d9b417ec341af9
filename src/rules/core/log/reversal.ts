import { canonicalJson } from '../canonical-json';
import { sumOf } from '../numbers';
import { Problem } from '../problem';
import type { Cargo, EquipmentChoice, ShipSpec } from '../ship/ship.shapes';
import { counted, listed } from '../words';
import type { Clock } from './clock';
import { holdOf, stow, tonsOf } from './hold';
import { ABOARD, rebuild } from './refit-entry';

/** What an entry did, as far as a `void` takes it back. */
export interface Dealings {
  amountGp: number;
  goods: readonly Cargo[];
  /** Whether it changed the build by paying for it, rather than by using stores up. */
  isRefit: boolean;
  /** The parts of the ship that it changed, as they were and as it left them. */
  before: ShipSpec;
  after: ShipSpec;
}

const conflict = (why: string) => new Problem('conflict', `This entry cannot be voided, because ${why}.`);

function takeBackGoods(clock: Clock, goods: readonly Cargo[]): void {
  for (const { name, tons } of goods) {
    const aboard = tonsOf(holdOf(clock.accounts), { name });
    if (aboard < tons)
      throw conflict(`it loaded ${counted(tons, 'ton')} of ${name ?? 'unnamed cargo'}, and the hold has ${aboard}`);
    stow(clock, { name, tons: -tons });
  }
}

function takeBackRefit(clock: Clock, { before, after }: Dealings): void {
  const { spec } = clock.accounts;
  const parts = Object.keys({ ...before, ...after }).filter((part) => !ABOARD.includes(part)) as (keyof ShipSpec)[];
  const since = parts.filter((part) => canonicalJson([spec[part]]) !== canonicalJson([after[part]]));
  if (since.length > 0) throw conflict(`the ship's ${listed(since)} changed after it. Void the later refit first`);
  if (parts.length === 0) return;
  const restored = Object.entries({ ...spec, ...Object.fromEntries(parts.map((part) => [part, before[part]])) });
  const { crew, condition, ...ship } = Object.fromEntries(restored.filter(([, part]) => part)) as ShipSpec;
  rebuild(clock, { ship });
}

const unitsOf = (stores: readonly EquipmentChoice[] = [], id: string): number =>
  sumOf(stores, (store) => (store.id === id ? (store.count ?? 1) : 0));

function giveBackStores(clock: Clock, { before, after }: Dealings): void {
  for (const [id, store] of new Map(before.equipment?.map((one) => [one.id, one]))) {
    const used = unitsOf(before.equipment, id) - unitsOf(after.equipment, id);
    if (used <= 0) continue;
    const aboard = clock.accounts.spec.equipment ?? [];
    const kept = aboard.find((one) => one.id === id);
    const topped = (one: EquipmentChoice) => (one === kept ? { ...one, count: (one.count ?? 1) + used } : one);
    clock.change({ equipment: kept ? aboard.map(topped) : [...aboard, { ...store, count: used }] });
  }
}

/** Time, repairs and hires stand. */
export function reverse(clock: Clock, dealings: Dealings): void {
  const { spec, ledger } = clock.accounts;
  takeBackGoods(clock, dealings.goods);
  if (dealings.isRefit) takeBackRefit(clock, dealings);
  else giveBackStores(clock, dealings);
  if (dealings.amountGp === 0 && clock.accounts.spec === spec && clock.accounts.ledger === ledger)
    clock.ctx.warnings.add('That entry moved no money and no goods, so nothing changes.');
  clock.gain(-dealings.amountGp);
}
