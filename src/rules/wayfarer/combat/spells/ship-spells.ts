import type { DamageDice } from '../../../core/catalog/figures';
import { narrator } from '../../../core/narrator';
import { oneOf } from '../../../core/problem';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import type { Deed } from '../actions/actor';
import type { WayfarerCommand } from '../battle.shapes';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { shipTest } from '../hits/saves';
import { playStrike } from '../hits/strike';
import { type Blow, partsOf } from '../model/blow';
import { addStatus } from '../model/figures';
import { pilotOf, type WayfarerShip } from '../model/ship';
import { shipsWithin } from '../model/space';
import { type Status, THROUGH_NEXT_TURN } from '../model/statuses';
import { isWarded, spellOf, spellStrike } from './casting';
import { despiteBarbs } from './reactions';

export interface Cast extends Deed {
  spell: WayfarerSpell;
  /** How far the slot is above the spell's lowest. */
  above: number;
  /** The caster's own ship, for a spell that names none. */
  target: WayfarerShip;
}

interface Kind {
  /** The fields that it reads. With `target` it needs one, or else a `position` where it reads that too. */
  reads: readonly (keyof WayfarerCommand)[];
  /** The values of `option`: the first for a friend, and the last for an enemy. */
  options?: readonly [string, string];
  apply(cast: Cast): void;
}

export function blowOf(spell: WayfarerSpell, damage: readonly DamageDice[] | undefined = spell.damage): Blow {
  const { name, source: rule, save, failsWithoutPilot, hitEffects = [], saveEffects = [] } = spell;
  return {
    name,
    rule,
    parts: partsOf(damage),
    magical: true,
    magicBonus: 0,
    hitEffects,
    missEffects: saveEffects,
    save,
    failsWithoutPilot,
    neverMisses: true,
  };
}

export const isWardedFrom = (cast: Cast, target: WayfarerShip): boolean =>
  isWarded(cast, target, cast.spell.name, (cast.spell.level ?? 0) + cast.above);

export function strikeAll(cast: Cast, ships: readonly WayfarerShip[], blow: Blow): void {
  for (const target of ships) if (!isWardedFrom(cast, target)) playStrike(spellStrike(cast, target, blow), cast.ctx);
}

export const isWilling = ({ ship, target }: Cast): boolean => ship.side === target.side;

function resists(cast: Cast): boolean {
  const { battle, target, spell, person, ctx } = cast;
  if (isWilling(cast) || !spell.save) return false;
  const { source: rule, name: against, failsWithoutPilot } = spell;
  const test = {
    kind: 'save',
    ability: spell.save.ability,
    dc: person.spellDc,
    rule,
    against,
    failsWithoutPilot,
    magical: true,
  } as const;
  return despiteBarbs(battle, target, 'save', () => shipTest(battle, target, test, ctx), ctx);
}

function lay(cast: Cast, on: WayfarerShip, status: Status): void {
  const { spell, ctx } = cast;
  addStatus(
    on,
    {
      rounds: spell.rounds,
      spell: spell.id,
      caster: spell.concentration ? spellOf(cast).caster : undefined,
      ...status,
    },
    true,
  );
  narrator(ctx, cast.ship)?.add({ kind: 'spell-effect', rule: spell.source, text: `${spell.name} takes hold.` });
}

export const optionOf = (cast: Cast, [friendly, hostile]: readonly [string, string]): string =>
  oneOf(
    `${cast.spell.name} option`,
    cast.command.option ?? (isWilling(cast) ? friendly : hostile),
    [friendly, hostile],
    '/option',
  );

const RATING = ['enhance', 'diminish'] as const;
const AIR = ['purify', 'contaminate'] as const;

export const KINDS: Record<ShipSpellKind, Kind> = {
  self: {
    reads: [],
    apply: (cast) =>
      applyEffects(
        bareHit(cast.battle, cast.ship, cast.ship, cast.spell.source, spellOf(cast)),
        cast.spell.hitEffects ?? [],
        cast.ctx,
      ),
  },
  blast: {
    reads: [],
    apply: (cast) =>
      strikeAll(
        cast,
        shipsWithin(cast.battle, cast.ship.position, cast.spell.radiusHexes ?? 0).filter((one) => one !== cast.ship),
        blowOf(cast.spell),
      ),
  },
  afflict: { reads: ['target'], apply: (cast) => strikeAll(cast, [cast.target], blowOf(cast.spell)) },
  'disable-helm': {
    reads: ['target'],
    apply(cast) {
      const { target, spell } = cast;
      if (!target.design.drive.casterless) addStatus(target, { id: 'barred-from-helm', on: pilotOf(target).key });
      const hitEffects = spell.hitEffects?.map((effect) =>
        effect.status ? { ...effect, damage: spell.hazardDamage } : effect,
      );
      strikeAll(cast, [target], blowOf({ ...spell, hitEffects }));
    },
  },
  'debris-field': {
    reads: ['target', 'position'],
    apply(cast) {
      const { q, r } = cast.command.position ?? cast.target.position;
      const radius = cast.spell.radiusHexes ?? 0;
      strikeAll(cast, shipsWithin(cast.battle, { q, r }, radius), blowOf(cast.spell));
      if (cast.ship.out === undefined)
        lay(cast, cast.ship, { id: 'conjuring', on: cast.person.key, area: { q, r, radius } });
    },
  },
  rating: {
    reads: ['target', 'option'],
    options: RATING,
    apply(cast) {
      const amount = (cast.spell.movementPerLevel ?? 1) * (1 + cast.above);
      if (!resists(cast))
        lay(cast, cast.target, { id: optionOf(cast, RATING) === 'enhance' ? 'enhanced' : 'diminished', amount });
    },
  },
  shove: {
    reads: ['target'],
    apply(cast) {
      const { ship, target, person } = cast;
      const amount = Math.max(0, person.spellModifier);
      if (!resists(cast))
        lay(cast, ship, {
          id: 'seiche',
          on: person.key,
          other: target.index,
          amount,
          dc: person.spellDc,
          rounds: THROUGH_NEXT_TURN,
        });
    },
  },
  curse: {
    reads: ['target', 'ability'],
    apply(cast) {
      const { ship, target, person, spell, command, above } = cast;
      lay(cast, ship, {
        id: 'cursing',
        on: person.key,
        other: target.index,
        damage: spell.damage,
        ability: command.ability ?? 'str',
        amount: above,
      });
    },
  },
  air: {
    reads: ['target', 'option'],
    options: AIR,
    apply: (cast) =>
      lay(cast, cast.target, { id: optionOf(cast, AIR) === 'purify' ? 'air-purified' : 'air-contaminated' }),
  },
};
