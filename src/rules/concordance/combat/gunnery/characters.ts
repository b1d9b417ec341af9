import { netAdvantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { startTimer } from '../../../core/encounter/timers';
import { hexDistance } from '../../../core/geometry/hex';
import { looseKey } from '../../../core/ids';
import { unknownId } from '../../../core/problem';
import { ROUNDS_PER_MINUTE } from '../../../core/units';
import type { ConcordanceContext } from '../../data/catalog';
import { HEX_FT } from '../../data/flight';
import { blastCrew, crewWithin, woundCrew } from '../harm/casualties';
import { foulAir } from '../harm/fire';
import { castMending, castRepairVessel, mendable } from '../harm/mending';
import { rollParts, totalOf } from '../harm/shots';
import { type DamagePart, damageParts } from '../../ship/armament';
import { FIRE_DIE } from '../../ship/condition';
import { endVolley, hurt, suffer, volleyAt } from '../aftermath';
import { type ConcordanceBattle, type ConcordanceShip, type ConcordanceAction, targetOf } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';

import { shakeMorale } from '../morale';
import { partAimedAt, refuseMark } from './aim';

const RULE = 'Short-Range Combat';
const MENDING_ROUNDS = 60 * ROUNDS_PER_MINUTE;
const PLAIN_SAVE_DC = 13;

/** A command without a character is the pilot's. */
const PILOT = '';

function refuseActor(
  battle: ConcordanceBattle,
  { design }: ConcordanceShip,
  { character }: ConcordanceCommand,
): Refusal | undefined {
  const keys = design.spec.characters?.map(({ key }) => key) ?? [];
  if (character !== undefined && !keys.includes(character)) throw unknownId('character', character, keys, '/character');
  if (!battle.turn.acted.includes(character ?? PILOT)) return undefined;
  return {
    rule: 'The Turn Sequence and Initiative',
    message: `${character ?? 'The pilot'} has acted this turn. Let somebody else act.`,
    field: 'character',
  };
}

/** Dice to roll, or amounts that were rolled at the table. */
function damageOf({ damageDice, damage = [] }: ConcordanceCommand): DamagePart[] {
  const given = damage.map(({ amount, type }) => ({ dice: { count: 0, sides: 1, bonus: amount }, type }));
  return [...damageParts(damageDice, '/damageDice'), ...given];
}

function refuseAttack(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  command: ConcordanceCommand,
  reachHexes: number,
  ctx: ConcordanceContext,
): Refusal | undefined {
  const target = targetOf(battle, ship, command);
  const refusal = refuseMark(ship, target, command, ctx);
  if (refusal) return refusal;
  if (damageOf(command).length === 0)
    return { rule: RULE, message: 'Give its damage, as damageDice or damage.', field: 'damageDice' };
  if (hexDistance(ship, target) <= reachHexes) return undefined;
  return {
    rule: 'hex-size',
    message: `It reaches ${reachHexes} hexes of ${HEX_FT[battle.setting]} feet. Close the range first.`,
    field: 'target',
  };
}

/** Gives the damage dealt to the hull. */
function attack(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  command: ConcordanceCommand,
  name: string,
  far: boolean,
  ctx: ConcordanceContext,
): number {
  const target = targetOf(battle, ship, command);
  const volley = volleyAt(battle, ship, target, partAimedAt(target, command, ctx));
  const advantage = netAdvantage(false, far, command.advantage);
  volley.strike.disintegrates = command.disintegrates ?? false;
  volley.fire(
    { name, bonus: command.attackBonus ?? 0, damage: damageOf(command), advantage, scoresCriticals: false },
    ctx,
  );
  endVolley(battle, target, volley, ctx);
  return volley.part ? 0 : volley.strike.tally.damageDealt;
}

const ATTACK_FIELDS = [
  'character',
  'target',
  'aim',
  'targetWeapon',
  'attackBonus',
  'damage',
  'damageDice',
  'advantage',
] as const;

export const personalAttack: ConcordanceAction = {
  takes: ATTACK_FIELDS,
  refuse: (battle, ship, command, ctx) =>
    refuseActor(battle, ship, command) ?? refuseAttack(battle, ship, command, 1, ctx),
  apply(battle, ship, command, ctx) {
    battle.turn.acted.push(command.character ?? PILOT);
    attack(battle, ship, command, 'hand weapon', hexDistance(ship, targetOf(battle, ship, command)) > 0, ctx);
  },
};

/** A spell without an attack roll. A ship makes no save; those in the area, or the one who is aimed at, do. */
function engulf(
  battle: ConcordanceBattle,
  target: ConcordanceShip,
  command: ConcordanceCommand,
  ctx: ConcordanceContext,
): number {
  const { aim, radiusFt, save, disintegrates } = command;
  const parts = rollParts(damageOf(command), 'spell damage', ctx.dice);
  const damage = totalOf(parts);
  const part = partAimedAt(target, command, ctx);
  const dealt = part ? 0 : hurt(battle, target, parts, ctx, disintegrates);
  const caught = radiusFt ? crewWithin(target, radiusFt) : Number(aim === 'crew');
  if (aim === 'weapon') part?.lose(part.lostAfter(0, parts), [], ctx);
  if (caught === 0) return dealt;
  const blast = save && { caught, damage, dc: save.dc ?? PLAIN_SAVE_DC, halves: save.onSuccess !== 'none' };
  suffer(battle, target, ctx, (effects) => {
    if (blast) blastCrew(target, blast, RULE, effects, ctx);
    else woundCrew(target, Array<number>(caught).fill(damage), effects, ctx);
  });
  return dealt;
}

function ignite(target: ConcordanceShip, command: ConcordanceCommand, dealt: number, ctx: ConcordanceContext): void {
  const { count = 0, sides = 1 } = damageOf(command)[0]?.dice ?? {};
  const { condition } = target;
  if (condition.fireDice === undefined) startTimer(target.timers, 'on-fire');
  if (count >= (condition.fireDice ?? 0))
    Object.assign(condition, { fireDice: count, fireDieSides: sides > 1 ? Math.min(sides, 100) : FIRE_DIE });
  ctx.events?.add({ ship: target.key, kind: 'fire', rule: 'Fire', text: `${target.name} catches fire.` });
  foulAir(target, dealt, ctx);
}

function repairSpell(
  { spell = '' }: ConcordanceCommand,
  ctx: ConcordanceContext,
): 'mending' | 'repair-vessel' | undefined {
  if (looseKey(spell) === 'mending') return 'mending';
  return ctx.catalog.find('spells', spell)?.mendsShip ? 'repair-vessel' : undefined;
}

function refuseRepair(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  command: ConcordanceCommand,
  mending: boolean,
): Refusal | undefined {
  const taken = ['ship', 'action', 'character', 'spell', ...(mending ? [] : ['slotLevel'])];
  const field = Object.keys(command).find((name) => !taken.includes(name));
  if (field)
    return {
      rule: 'Repairs',
      message: `This spell mends the caster's own ship, and has no use for ${field}. Leave it out.`,
      field,
    };
  if (mendable(ship) === 0)
    return { rule: 'repair-vessel', message: `${ship.name} has no damage that a spell can mend. Keep the spell.` };
  const tooSoon = mending && battle.round < (ship.mendedRound ?? -Infinity) + MENDING_ROUNDS;
  return tooSoon
    ? { rule: 'Repairs', message: 'Mending works on a ship once an hour. Cast repair-vessel instead.' }
    : undefined;
}

export const castSpell: ConcordanceAction = {
  takes: [...ATTACK_FIELDS, 'spell', 'slotLevel', 'rangeFt', 'radiusFt', 'save', 'ignites', 'disintegrates'],
  candidates: (_battle, { design }) =>
    (design.spec.characters ?? []).flatMap(({ key, name = key, spells = [] }) =>
      spells.map((spell) => ({ label: `${name} casts ${spell}`, character: key, spell })),
    ),
  refuse(battle, ship, command, ctx) {
    const repair = repairSpell(command, ctx);
    const reachHexes = Math.floor((command.rangeFt ?? 0) / HEX_FT[battle.setting]);
    return (
      refuseActor(battle, ship, command) ??
      (repair
        ? refuseRepair(battle, ship, command, repair === 'mending')
        : refuseAttack(battle, ship, command, reachHexes, ctx))
    );
  },
  apply(battle, ship, command, ctx) {
    const { character, spell = 'a spell', slotLevel = 1 } = command;
    const repair = repairSpell(command, ctx);
    battle.turn.acted.push(character ?? PILOT);
    if (repair === 'repair-vessel') return castRepairVessel(ship, slotLevel, ctx);
    if (repair === 'mending') {
      ship.mendedRound = battle.round;
      return castMending(ship, ctx);
    }
    const target = targetOf(battle, ship, command);
    const lostBefore = target.condition.crewLost;
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'spell',
      rule: RULE,
      text: `${character ?? 'The pilot'} of ${ship.name} casts ${spell} at ${target.name}.`,
    });
    const dealt =
      command.attackBonus === undefined
        ? engulf(battle, target, command, ctx)
        : attack(battle, ship, command, spell, false, ctx);
    if (target.condition.crewLost > lostBefore) shakeMorale(target, 'slain-by-magic');
    if (command.ignites && target.out === undefined && (dealt > 0 || command.attackBonus === undefined))
      ignite(target, command, dealt, ctx);
  },
};
