import { isEnemy } from '../../../core/encounter/battle';
import type { Hex } from '../../../core/geometry/hex';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import type { WayfarerCommand } from '../battle.shapes';
import { isConcentrating } from '../hits/casualties';
import { type WayfarerBattle, type WayfarerShip, isPiloted, personOf, type Soul } from '../model/ship';
import { shipsWithin } from '../model/space';
import { has, statusOf } from '../model/statuses';
import { isIdle } from './chores';
import type { Duel } from './duel';

function catchesOnlyFoes(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  hex: Hex,
  hexes = 0,
  spared?: WayfarerShip,
): boolean {
  const caught = shipsWithin(battle, hex, hexes).filter((other) => other !== spared);
  return caught.length > 0 && caught.every((other) => isEnemy(ship, other));
}

type Judgement = (battle: WayfarerBattle, ship: WayfarerShip, target: WayfarerShip, spell: WayfarerSpell) => boolean;

/** When each kind of spell is worth a slot. The kinds left out do nothing to win a fight. */
const WORTH_CASTING: Partial<Record<ShipSpellKind, Judgement>> = {
  blast: (battle, ship, _target, { radiusHexes }) => catchesOnlyFoes(battle, ship, ship.position, radiusHexes, ship),
  'debris-field': (battle, ship, { position }, { radiusHexes }) => catchesOnlyFoes(battle, ship, position, radiusHexes),
  curse: (_battle, ship) => ship.guns.length > 0 && !has(ship, 'cursing'),
  afflict: (_battle, _ship, target, { hitEffects = [] }) =>
    hitEffects.some(({ status }) => !status || !has(target, status)),
  'disable-helm': (_battle, _ship, target) => isPiloted(target) && !has(target, 'helm-disabled'),
  rating: (_battle, _ship, target) => target.speed > 1,
  shove: (_battle, ship, target) => !has(ship, 'seiche') && target.guns.some(({ loaded }) => loaded),
};

function spellOf(duel: Duel, soul: Soul): WayfarerCommand | undefined {
  const { battle, ship, target, ctx } = duel;
  const { key: character, spells = [] } = personOf(ship, soul);
  const field = statusOf(ship, 'conjuring', character)?.area;
  if (field && catchesOnlyFoes(battle, ship, field, field.radius))
    return duel.ifAllowed({ ship: ship.key, action: 'direct-spell', character, option: 'stir' });
  for (const id of spells) {
    const spell = ctx.catalog.get('spells', id);
    const { shipSpellKind: kind, concentration } = spell;
    if (!kind || !WORTH_CASTING[kind]?.(battle, ship, target, spell)) continue;
    if (concentration && isConcentrating(battle, ship, soul)) continue;
    const aimedAt = kind === 'blast' ? undefined : target.key;
    const command = { ship: ship.key, action: 'cast', character, spell: id, target: aimedAt };
    if (duel.ifAllowed(command)) return command;
  }
  return undefined;
}

/** The first listed spell of an idle caster that is in range, hurts no friend and breaks no concentration. */
export function castSpell(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  for (const soul of ship.vitals) {
    const command = personOf(ship, soul).spells && isIdle(ship, soul) && spellOf(duel, soul);
    if (command) return command;
  }
  return undefined;
}
