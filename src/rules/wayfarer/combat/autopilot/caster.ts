import { isEnemy } from '../../../core/encounter/battle';
import type { Hex } from '../../../core/geometry/hex';
import { personalCommand } from '../../../core/people/personal-actions';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import type { WayfarerCommand } from '../battle.shapes';
import type { WayfarerEngine } from '../engine';
import { isConcentrating } from '../hits/casualties';
import { type WayfarerBattle, type WayfarerShip, personOf, type Soul } from '../model/ship';
import { shipsWithin } from '../model/space';
import { has, statusOf } from '../model/statuses';
import { PERSONAL_ACTIONS } from '../actions/people-rules';
import { isIdle } from './chores';
import type { Duel } from './duel';
import { bestPowercast } from './powercaster';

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

type Judgement = (duel: Duel, spell: WayfarerSpell) => boolean;

/** When each kind of spell is worth a slot. The kinds left out do nothing to win a fight. */
const WORTH_CASTING: Partial<Record<ShipSpellKind, Judgement>> = {
  blast: ({ battle, ship }, { radiusHexes }) => catchesOnlyFoes(battle, ship, ship.position, radiusHexes, ship),
  'debris-field': ({ battle, ship, target }, { radiusHexes }) =>
    catchesOnlyFoes(battle, ship, target.position, radiusHexes),
  curse: ({ ship, foe }, { maxTons = Infinity }) =>
    ship.guns.length > 0 && foe.tonnage <= maxTons && !has(ship, 'cursing'),
  afflict: ({ target }, { hitEffects = [] }) => hitEffects.some(({ status }) => !status || !has(target, status)),
  'disable-helm': ({ target }) => !has(target, 'helm-disabled') && !has(target, 'spelljammer-shock'),
  rating: ({ theirs, target }) => theirs.speed > 1 && !has(target, 'diminished'),
  shove: (duel) => !has(duel.ship, 'seiche') && duel.incoming > 0,
};

/** The first listed ship action spell that is in range, hurts no friend and breaks no concentration. */
function shipSpell(duel: Duel, soul: Soul): WayfarerCommand | undefined {
  const { battle, ship, target, ctx } = duel;
  const { key: character, spells = [] } = personOf(ship, soul);
  const field = statusOf(ship, 'conjuring', character)?.area;
  if (field && catchesOnlyFoes(battle, ship, field, field.radius))
    return duel.ifAllowed({ ship: ship.key, action: 'direct-spell', character, option: 'stir' });
  for (const id of spells) {
    const spell = ctx.catalog.get('spells', id);
    const { shipSpellKind: kind, concentration } = spell;
    if (!kind || !WORTH_CASTING[kind]?.(duel, spell)) continue;
    if (concentration && isConcentrating(battle, ship, soul)) continue;
    const aimedAt = kind === 'blast' ? undefined : target.key;
    const command = { ship: ship.key, action: 'cast', character, spell: id, target: aimedAt };
    if (duel.ifAllowed(command)) return command;
  }
  return undefined;
}

/** Each idle caster casts a ship action spell, or else a veteran's powercasts. */
export function castSpell(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  for (const soul of ship.vitals) {
    if (!isIdle(ship, soul)) continue;
    const command = shipSpell(duel, soul) ?? (duel.isGreen ? undefined : bestPowercast(duel, soul));
    if (command) return command;
  }
  return undefined;
}

/** Whoever has found no ship action uses a weapon or spell of their own, if one reaches. */
export function personalAttack({ battle, ship, ctx, isGreen }: Duel): WayfarerCommand | undefined {
  if (isGreen || !ship.vitals.some((soul) => isIdle(ship, soul))) return undefined;
  return personalCommand<WayfarerEngine>(PERSONAL_ACTIONS, battle, ship, ctx);
}
