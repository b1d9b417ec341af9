import type { Refusal } from '../../../core/encounter/combat';
import { extended } from '../../../core/objects';
import { SCALE } from '../../calculations/magic/powercast';
import type { WayfarerContext } from '../../data/context';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import { HEX_FT } from '../../data/units';
import { crewAction, type Deed } from '../actions/actor';
import { nearestEnemies, targetOf, targetRefusal } from '../actions/targets';
import type { Offer } from '../engine';
import { reappear } from '../hits/weapon-attack';
import type { Person } from '../model/people';
import { hasHelm, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { refusal } from '../refusal';
import { begin, levelIn, levelsRefusal, rangeRefusal, reportNoEffect, slotRefusal } from './casting';
import { itemRefusal, itemsThatCast, spendCharge } from './item-spells';
import { type Cast, isWardedFrom, isWilling, KINDS, optionOf } from './ship-spells';
import { slotsFrom } from './slots';

const RULE = 'Ship Action Spells';

export function castOf(deed: Deed): Cast {
  const { battle, ship, command, soul, person, ctx } = deed;
  const spell = ctx.catalog.get('spells', command.spell ?? '', '/spell');
  const above = (levelIn(command, 0) ?? spell.level ?? 0) - (spell.level ?? 0);
  const target = command.target === undefined ? ship : targetOf(battle, command);
  return { battle, ship, command, soul, person, ctx, spell, above, target };
}

const slotOf = ({ level = 0 }: WayfarerSpell, above = 0): number => Math.max(1, level + above);

const knows = ({ spells }: Person, { id }: WayfarerSpell): boolean => spells?.includes(id) ?? true;

/** What it is about the target itself that the spell cannot work on. */
function futility(cast: Cast): Refusal | undefined {
  const { spell, target, above } = cast;
  if (spell.shipSpellKind === 'disable-helm' && !hasHelm(target))
    return refusal(spell.source, `${target.name} has no helm. Cast another spell.`, 'target');
  const mostTons = (spell.maxTons ?? Infinity) + above * (spell.maxTonsPerLevel ?? 0);
  if (isWilling(cast) || target.design.body.tonnage <= mostTons) return undefined;
  return refusal(spell.source, `${target.name} is too heavy for ${spell.name} at this level.`, 'target');
}

/** A spell comes to nothing on a ship that is warded from it. So does a futile one that a player tries on a hidden ship. */
export function isInVain(cast: Cast): boolean {
  const { ctx, spell, target } = cast;
  const isArea = spell.shipSpellKind === 'debris-field';
  if (!isArea && isWardedFrom(cast, target)) return true;
  if (!ctx.hides(target) || !futility(cast)) return false;
  reportNoEffect(cast, target, spell.name, spell.source);
  return true;
}

export function reachRefusal(cast: Cast): Refusal | undefined {
  const { battle, ship, command, spell, target, ctx } = cast;
  const hexes = Math.floor(((spell.reachFt ?? 0) * (spell.shipSpellKind ? 1 : SCALE)) / HEX_FT);
  if (command.position) return rangeRefusal(cast, command.position, hexes, spell.source, 'position');

  return (
    targetRefusal(battle, ship, command, true) ??
    rangeRefusal(cast, target.position, hexes, spell.source, 'target') ??
    (ctx.hides(target) ? undefined : futility(cast))
  );
}

const SPELL_FIELDS = ['target', 'position', 'option', 'ability'] as const;

function costRefusal(cast: Cast): Refusal | undefined {
  const { spell, command } = cast;
  if (command.item !== undefined) return itemRefusal(cast, spell);
  return slotRefusal(cast, slotOf(spell, cast.above), RULE);
}

function castRefusal(cast: Cast): Refusal | undefined {
  const { spell, command, above } = cast;
  if (!spell.shipSpellKind)
    return refusal(RULE, `${spell.name} is no ship action spell. Use powercast for a spell of one action.`, 'spell');
  const { reads, options } = KINDS[spell.shipSpellKind];
  const unread = SPELL_FIELDS.find((field) => command[field] !== undefined && !reads.includes(field));
  if (unread) return refusal(spell.source, `${spell.name} has no use for ${unread}. Leave it out.`, unread);
  if (above < 0) return refusal(spell.source, `${spell.name} is of level ${spell.level} at least.`, 'level');
  if (options) optionOf(cast, options);

  return (
    levelsRefusal(command, RULE) ?? costRefusal(cast) ?? (reads.includes('target') ? reachRefusal(cast) : undefined)
  );
}

function offersOf(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  { id: spell, name }: WayfarerSpell,
  kind: ShipSpellKind,
): Offer[] {
  const { reads, options } = KINDS[kind];
  if (!reads.includes('target')) return [{ label: `Cast ${name}`, spell }];
  const targets = [...nearestEnemies(battle, ship).slice(0, 1), ...(options || kind === 'shove' ? [ship] : [])];
  return targets.map((target) => ({ label: `Cast ${name} on ${target.name}`, spell, target: target.key }));
}

/** Each ship action spell as paid for with a slot, and with each item that casts it. */
function castsOffered(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  soul: Soul | undefined,
  ctx: WayfarerContext,
): Offer[] {
  if (!soul) return [];
  const offers: Offer[] = [];
  for (const spell of ctx.catalog.list('spells')) {
    if (!spell.shipSpellKind) continue;
    const bySlot = knows(personOf(ship, soul), spell) && slotsFrom(soul, slotOf(spell)) > 0;
    const items = itemsThatCast(ship, spell.id);
    if (!bySlot && items.length === 0) continue;
    for (const offer of offersOf(battle, ship, spell, spell.shipSpellKind)) {
      if (bySlot) offers.push(offer);
      for (const { key, entry } of items)
        offers.push(extended(offer, { item: key, label: `${offer.label}, with the ${entry.name}` }));
    }
  }
  return offers;
}

export const cast = crewAction({
  takes: ['spell', 'level', 'slotLevel', 'item', ...SPELL_FIELDS],
  offers: castsOffered,
  refuse: (deed) => castRefusal(castOf(deed)),
  apply(deed) {
    const casting = castOf(deed);
    const { name, source: rule, concentration = false, shipSpellKind = 'self' } = casting.spell;
    const level = slotOf(casting.spell, casting.above);
    const slotLevel = deed.command.item === undefined ? level : undefined;
    if (!slotLevel) spendCharge(deed, casting.spell);
    if (begin(deed, { name, rule, concentration, level, slotLevel }) && !isInVain(casting))
      KINDS[shipSpellKind].apply(casting);
    if (casting.target !== deed.ship) reappear(deed.ship);
  },
});
