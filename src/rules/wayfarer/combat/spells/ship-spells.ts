import type { DamageDice } from '../../../core/catalog/figures';
import type { Refusal } from '../../../core/encounter/combat';
import { oneOf } from '../../../core/problem';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import { crewAction, type Deed, nearestEnemies, refusal, targetOf, targetRefusal } from '../actions/actor';
import { THROUGH_NEXT_TURN } from '../actions/kitchen';
import type { Order } from '../engine';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { shipTest } from '../hits/saves';
import { playStrike } from '../hits/strike';
import { reappear } from '../hits/weapon-attack';
import { type Blow, partsOf } from '../model/blow';
import { HEX_FT } from '../model/design';
import { addStatus, type Fighter, personOf, seated } from '../model/fighter';
import { log } from '../model/log';
import { shipsWithin } from '../model/space';
import type { Status } from '../model/statuses';
import { begin, rangeRefusal, slotRefusal, spellOf, spellStrike } from './casting';

const RULE = 'Ship Action Spells';

export interface Cast extends Deed {
  spell: WayfarerSpell;
  /** How far the slot is above the spell's lowest. */
  above: number;
  /** The caster's own ship, for a spell that names none. */
  target: Fighter;
}

interface Kind {
  /** The fields that it reads. With `target` it needs one, or else a `position` where it reads that too. */
  reads: readonly (keyof Order)[];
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
    magicBonus: 0,
    hitEffects,
    missEffects: saveEffects,
    save,
    failsWithoutPilot,
    neverMisses: true,
  };
}

export function strikeAll(deed: Deed, ships: readonly Fighter[], blow: Blow): void {
  for (const target of ships) playStrike(spellStrike(deed, target, blow), deed.ctx);
}

const isWilling = ({ ship, target }: Cast): boolean => ship.side === target.side;

function resists(cast: Cast): boolean {
  const { battle, target, spell, person, ctx } = cast;
  if (isWilling(cast) || !spell.save) return false;
  const { source: rule, name: against, failsWithoutPilot } = spell;
  return shipTest(
    battle,
    target,
    { kind: 'save', ability: spell.save.ability, dc: person.spellDc, rule, against, failsWithoutPilot },
    ctx,
  );
}

function lay(cast: Cast, on: Fighter, status: Status): void {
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
  log(cast.ship, ctx)?.add('spell-effect', spell.source, `${spell.name} takes hold.`);
}

const optionOf = (cast: Cast, [friendly, hostile]: readonly [string, string]): string =>
  oneOf(
    `${cast.spell.name} option`,
    cast.command.option ?? (isWilling(cast) ? friendly : hostile),
    [friendly, hostile],
    '/option',
  );

const RATING = ['enhance', 'diminish'] as const;
const AIR = ['purify', 'contaminate'] as const;

const KINDS: Record<ShipSpellKind, Kind> = {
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
      if (!target.design.drive.casterless)
        addStatus(target, { id: 'barred-from-helm', on: personOf(target, seated(target)).key });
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

export function castOf(deed: Deed): Cast {
  const { battle, ship, command, ctx } = deed;
  const spell = ctx.catalog.get('spells', command.spell ?? '', '/spell');
  const above = command.level === undefined ? 0 : command.level - (spell.level ?? 0);
  return { ...deed, spell, above, target: command.target === undefined ? ship : targetOf(battle, command) };
}

const slotOf = ({ spell, above }: Cast): number => Math.max(1, (spell.level ?? 0) + above);

export function reachRefusal(cast: Cast): Refusal | undefined {
  const { battle, ship, command, spell, target, above } = cast;
  const hexes = Math.floor((spell.reachFt ?? 0) / HEX_FT);
  if (command.position) return rangeRefusal(cast, command.position, hexes, spell.source, 'position');
  const tooHeavy =
    !isWilling(cast) && target.design.body.tonnage > (spell.maxTons ?? Infinity) + above * (spell.maxTonsPerLevel ?? 0);
  return (
    targetRefusal(battle, ship, command, true) ??
    rangeRefusal(cast, target.position, hexes, spell.source, 'target') ??
    (tooHeavy
      ? refusal(spell.source, `${target.name} is too heavy for ${spell.name} at this level.`, 'target')
      : undefined)
  );
}

const SPELL_FIELDS = ['target', 'position', 'option', 'ability'] as const;

function castRefusal(cast: Cast): Refusal | undefined {
  const { spell, command, above } = cast;
  if (!spell.shipSpellKind)
    return refusal(RULE, `${spell.name} is no ship action spell. Use powercast for a spell of one action.`, 'spell');
  const { reads, options } = KINDS[spell.shipSpellKind];
  const unread = SPELL_FIELDS.find((field) => command[field] !== undefined && !reads.includes(field));
  if (unread) return refusal(spell.source, `${spell.name} has no use for ${unread}. Leave it out.`, unread);
  if (above < 0) return refusal(spell.source, `${spell.name} is of level ${spell.level} at least.`, 'level');
  if (options) optionOf(cast, options);
  return slotRefusal(cast, slotOf(cast), RULE) ?? (reads.includes('target') ? reachRefusal(cast) : undefined);
}

export const cast = crewAction({
  takes: ['spell', 'level', ...SPELL_FIELDS],
  offers(battle, ship, soul, ctx) {
    if (!soul?.slots.some((left) => left > 0)) return [];
    return ctx.catalog.list('spells').flatMap(({ id: spell, name, shipSpellKind }) => {
      if (!shipSpellKind) return [];
      const { reads, options } = KINDS[shipSpellKind];
      if (!reads.includes('target')) return [{ label: `Cast ${name}`, spell }];
      const targets = [
        ...nearestEnemies(battle, ship).slice(0, 1),
        ...(options || shipSpellKind === 'shove' ? [ship] : []),
      ];
      return targets.map((target) => ({ label: `Cast ${name} on ${target.name}`, spell, target: target.key }));
    });
  },
  refuse: (deed) => castRefusal(castOf(deed)),
  apply(deed) {
    const casting = castOf(deed);
    const { name, source: rule, concentration = false, shipSpellKind = 'self' } = casting.spell;
    if (begin(deed, { name, rule, concentration, slotLevel: slotOf(casting) })) KINDS[shipSpellKind].apply(casting);
    if (casting.target !== deed.ship) reappear(deed.ship);
  },
});
