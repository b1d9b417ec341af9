import type { Refusal } from '../../../core/encounter/combat';
import type { WayfarerSpell } from '../../data/shapes/spell';
import { crewAction, type Deed, nearestEnemies, refusal, targetOf, targetRefusal } from '../actions/actor';
import { type Offer } from '../engine';
import { reappear } from '../hits/weapon-attack';
import { HEX_FT } from '../model/design';
import { type Fight, type Fighter, hasHelm, type Soul } from '../model/fighter';
import { begin, rangeRefusal, slotRefusal } from './casting';
import { itemRefusal, itemsThatCast, spendCharge } from './item-spells';
import { type Cast, isWilling, KINDS, optionOf } from './ship-spells';

const RULE = 'Ship Action Spells';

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

function costRefusal(cast: Cast): Refusal | undefined {
  const { spell, command, person } = cast;
  if (command.item !== undefined) return itemRefusal(cast, spell);
  if (person.spells?.includes(spell.id) === false)
    return refusal(RULE, `${spell.name} is not among the spells of ${person.name}. Cast one that is.`, 'spell');
  return slotRefusal(cast, slotOf(cast), RULE);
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
  if (spell.shipSpellKind === 'disable-helm' && command.target !== undefined && !hasHelm(cast.target))
    return refusal(spell.source, `${cast.target.name} has no helm. Cast another spell.`, 'target');
  return costRefusal(cast) ?? (reads.includes('target') ? reachRefusal(cast) : undefined);
}

function offersOf(battle: Fight, ship: Fighter, { id: spell, name, shipSpellKind }: WayfarerSpell): Offer[] {
  if (!shipSpellKind) return [];
  const { reads, options } = KINDS[shipSpellKind];
  if (!reads.includes('target')) return [{ label: `Cast ${name}`, spell }];
  const targets = [
    ...nearestEnemies(battle, ship).slice(0, 1),
    ...(options || shipSpellKind === 'shove' ? [ship] : []),
  ];
  return targets.map((target) => ({ label: `Cast ${name} on ${target.name}`, spell, target: target.key }));
}

/** The offer as paid for with a slot, and with each item that casts it. */
const paidFor = (ship: Fighter, soul: Soul, offer: Offer): Offer[] => [
  ...(soul.slots.some((left) => left > 0) ? [offer] : []),
  ...itemsThatCast(ship, offer.spell ?? '').map(({ key, entry }) => ({
    ...offer,
    item: key,
    label: `${offer.label}, with the ${entry.name}`,
  })),
];

export const cast = crewAction({
  takes: ['spell', 'level', 'item', ...SPELL_FIELDS],
  offers(battle, ship, soul, ctx) {
    if (!soul) return [];
    const offers = ctx.catalog.list('spells').flatMap((spell) => offersOf(battle, ship, spell));
    return offers.flatMap((offer) => paidFor(ship, soul, offer));
  },
  refuse: (deed) => castRefusal(castOf(deed)),
  apply(deed) {
    const casting = castOf(deed);
    const { name, source: rule, concentration = false, shipSpellKind = 'self' } = casting.spell;
    const level = slotOf(casting);
    const slotLevel = deed.command.item === undefined ? level : undefined;
    if (!slotLevel) spendCharge(deed, casting.spell);
    if (begin(deed, { name, rule, concentration, level, slotLevel })) KINDS[shipSpellKind].apply(casting);
    if (casting.target !== deed.ship) reappear(deed.ship);
  },
});
