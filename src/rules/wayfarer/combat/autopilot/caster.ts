import { isEnemy } from '../../../core/encounter/battle';
import type { Hex } from '../../../core/geometry/hex';
import type { Ctx } from '../../context';
import type { ShipSpellKind, WayfarerSpell } from '../../data/shapes/spell';
import type { Order } from '../engine';
import { isConcentrating } from '../hits/casualties';
import { type Fight, type Fighter, isPiloted, personOf, type Soul } from '../model/fighter';
import { shipsWithin } from '../model/space';
import { has, statusOf } from '../model/statuses';
import { ifAllowed, isIdle } from './chores';

function catchesOnlyFoes(battle: Fight, ship: Fighter, hex: Hex, hexes = 0, spared?: Fighter): boolean {
  const caught = shipsWithin(battle, hex, hexes).filter((other) => other !== spared);
  return caught.length > 0 && caught.every((other) => isEnemy(ship, other));
}

type Judgement = (battle: Fight, ship: Fighter, target: Fighter, spell: WayfarerSpell) => boolean;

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

function spellOf(battle: Fight, ship: Fighter, soul: Soul, target: Fighter, ctx: Ctx): Order | undefined {
  const { key: character, spells = [] } = personOf(ship, soul);
  const field = statusOf(ship, 'conjuring', character)?.area;
  if (field && catchesOnlyFoes(battle, ship, field, field.radius))
    return ifAllowed(battle, ship, { ship: ship.key, action: 'direct-spell', character, option: 'stir' }, ctx);
  for (const id of spells) {
    const spell = ctx.catalog.get('spells', id);
    const { shipSpellKind: kind, concentration } = spell;
    if (!kind || !WORTH_CASTING[kind]?.(battle, ship, target, spell)) continue;
    if (concentration && isConcentrating(battle, ship, soul)) continue;
    const aimedAt = kind === 'blast' ? undefined : target.key;
    const command = { ship: ship.key, action: 'cast', character, spell: id, target: aimedAt };
    if (ifAllowed(battle, ship, command, ctx)) return command;
  }
  return undefined;
}

/** The first listed spell of an idle caster that is in range, hurts no friend and breaks no concentration. */
export function castSpell(battle: Fight, ship: Fighter, target: Fighter, ctx: Ctx): Order | undefined {
  for (const soul of ship.souls) {
    const command = personOf(ship, soul).spells && isIdle(ship, soul) && spellOf(battle, ship, soul, target, ctx);
    if (command) return command;
  }
  return undefined;
}
