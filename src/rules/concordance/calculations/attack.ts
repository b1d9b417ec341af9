import { attackCalculations } from '../../core/calculations/attack';
import { attackAnswer, attackInput, Effect } from '../../core/calculations/attack.shapes';
import { netAdvantage } from '../../core/dice/dice';
import { looseKey } from '../../core/ids';
import { extended } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Choice, Flag, Id, Int } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { weaponsNamed } from '../../core/ship/fittings';
import { counted, signed } from '../../core/words';
import { shakeCrew } from '../combat/harm/casualties';
import type { ConcordanceContext } from '../data/catalog';
import { HEX_FT, type Setting, SETTINGS } from '../data/flight';
import type { Part } from '../combat/harm/parts';
import { type Charge, impetus, ramAssault, ramText, shearAssault, withinRamSize } from '../combat/harm/ram';
import { atLongRange, refuseAim, refuseRange, SHOT_AIMS, type ShotAim } from '../combat/harm/reach';
import { type Shot, shotFrom, Volley } from '../combat/harm/shots';
import { volleyAssault } from '../combat/harm/steps';
import { type Assault, type HullTally, Strike } from '../combat/harm/strike';
import type { MountedWeapon } from '../ship/armament';
import { shipAt } from '../ship/build';
import { atMost, conditionView } from '../ship/condition';
import { EMPTY, fits, shotNamed, stockFor } from '../ship/magazine';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';
import { helmBonus, maneuverability, runHelm, shipRating } from '../ship/stats';
import { partOf } from './damage';

class AttackInput extends omit(attackInput(ConcordanceSpec), 'aim', 'speedFt') {
  @Choice('The part that is aimed at. The rigging counts as the hull.', 'Aim', SHOT_AIMS, { default: 'hull' })
  aim?: ShotAim;
  @Id("With aim weapon: the key or id of the target's weapon. Left out, the first that works.") targetWeapon?: string;
  @Choice('Where the attack is made.', 'Setting', SETTINGS, { default: 'space' }) setting?: Setting;
  @Flag('In the air: whether the target hovers, which takes its MP off its AC.', { default: false }) hovering?: boolean;
  @Int("The attacker's rating, which caps a ram's run. Left out, the best.", { min: 1, max: 30 }) shipRating?: number;
  @Int("The attacker's hit points: at half or fewer its ram is weaker.") attackerHp?: number;
  @Flag('Whether the ram was announced three rounds ago.', { default: true }) ramNotice?: boolean;
}

interface Scene {
  input: AttackInput;
  attacker: ConcordanceShipState;
  strike: Strike;
  part: Part | undefined;
  ac: number;
}

function refuseFields(input: AttackInput, fields: readonly (keyof AttackInput)[], what: string, rule: string): void {
  // A form sends every default back, and notice is given by default.
  const field = fields.find((name) => input[name] !== undefined && input[name] !== true);
  if (field) throw notAllowed(rule, `${what} has no use for ${field}. Leave it out.`, `/${field}`);
}

function chargeOf({ input, attacker, ac }: Scene, rule: string, ctx: ConcordanceContext): Charge {
  if (input.rangeFt) throw notAllowed(rule, 'This attack is made in the same hex. Give rangeFt 0.', '/rangeFt');
  if ((input.aim ?? 'hull') !== 'hull')
    throw notAllowed(rule, 'This attack strikes only the hull. Leave aim out.', '/aim');
  if ((input.count ?? 1) > 1)
    throw notAllowed(rule, 'A ship makes this attack once a turn. Leave count out.', '/count');
  refuseFields(input, ['ammunition'], 'This attack', rule);
  const { helmsman = true } = runHelm(attacker, input.shipRating, '/shipRating', ctx).entry;
  const bonus = input.gunnerBonus ?? helmBonus(attacker, 'spellAttackBonus');
  if (input.gunnerBonus === undefined) {
    ctx.trace?.add(
      helmsman ? rule : 'no-helmsman',
      `The attack takes the ${helmsman ? "helmsman's spell attack" : "navigator's proficiency"} bonus, ${signed(bonus)}.`,
    );
  }
  return { bonus, ac, advantage: input.advantage };
}

function ram(scene: Scene, weapon: MountedWeapon, ctx: ConcordanceContext): Assault {
  const { input, attacker, strike } = scene;
  const figures = weapon.ram ?? {};
  const charge = chargeOf(scene, 'Ramming', ctx);
  const hexes = input.straightHexes ?? shipRating(attacker);
  if (hexes === 0) throw notAllowed('ram-run', 'A ram needs a straight run of 1 hex or more.', '/straightHexes');
  if (!withinRamSize(attacker, figures, strike.target)) {
    const message = `${attacker.design.hull.tonnage} tons cannot ram ${strike.target.design.hull.tonnage}. The smaller ship checks for a crash: use the crash calculation.`;
    throw notAllowed('ram-size', message, '/target');
  }
  const energy = impetus(attacker, hexes, ctx);
  ctx.trace?.add(
    'ram-damage',
    `The run is ${counted(hexes, 'hex', 'hexes')}${input.straightHexes ? '' : ' (none is given)'} at SR ${shipRating(attacker)}. ${ramText(attacker, figures, energy, ctx)}`,
  );
  const assault = ramAssault(attacker, weapon, energy, strike, charge, ctx);
  if (input.ramNotice !== false) return assault;
  const settle = (ctx: ConcordanceContext) => {
    assault.settle(ctx);
    shakeCrew(attacker, [], ctx);
    const text = `Without notice ${attacker.name} is shaken too, hit or miss.`;
    strike.effects.unshift({ id: 'attacker-shaken', text, amount: attacker.prone, dc: 12 });
    ctx.trace?.add('ram-run', text);
  };
  return extended(assault, { settle });
}

function shotsOf({ input, attacker }: Scene, weapons: readonly MountedWeapon[], ctx: ConcordanceContext): Shot[] {
  const { setting = 'space', rangeFt = HEX_FT[setting] } = input;
  const kind = shotNamed(input.ammunition, ctx);
  const left = attacker.design.ammunition.map(({ count }) => count);
  ctx.trace?.add(
    'hex-size',
    `The range is ${rangeFt} feet${input.rangeFt === undefined ? ' (none is given)' : ''} in ${setting}, with the weapon ready and bearing.`,
  );
  return weapons.map((weapon) => {
    insist(refuseAim(weapon, input.aim) ?? refuseRange(weapon, rangeFt, setting), 'rangeFt');
    if (kind && !fits(kind, weapon))
      throw notAllowed(
        "Ships' Weapons",
        `A ${weapon.entry.name} cannot fire ${kind.name}. Leave ammunition out.`,
        '/ammunition',
      );
    const line = stockFor(attacker.design, left, weapon, kind);
    if (line === EMPTY)
      throw notAllowed(
        "Ships' Weapons",
        `${attacker.name} is out of shot for that. Restock its ammunition.`,
        '/attacker/ammunition',
      );
    if (line >= 0) left[line] = (left[line] ?? 0) - 1;
    const far = atLongRange(weapon, rangeFt, setting);
    return {
      ...shotFrom(weapon, kind ?? attacker.design.ammunition[line]?.entry),
      bonus: input.gunnerBonus === undefined ? weapon.attackBonus : input.gunnerBonus + Number(weapon.specialist),
      advantage: netAdvantage(false, far, input.advantage),
      because: far ? 'long range' : undefined,
    };
  });
}

function shoot(scene: Scene, weapons: readonly [MountedWeapon, ...MountedWeapon[]], ctx: ConcordanceContext): Assault {
  const { input, attacker, strike, part, ac } = scene;
  const [weapon] = weapons;
  refuseFields(input, ['straightHexes', 'ramNotice'], 'A shot', 'Ramming');
  const shots = shotsOf(scene, weapons, ctx);
  const volley = new Volley(attacker, strike, ac, part);
  if (weapon.radiusFt === 0) return volleyAssault(volley, shots);
  if (input.gunnerBonus !== undefined || input.advantage)
    ctx.warnings.add('A jettison makes no attack roll, so a bonus or advantage changes nothing.');
  if (input.aim === 'hull') ctx.warnings.add('A jettison cannot harm a hull. It strikes the crew on deck.');
  strike.tally.hit = true;
  return {
    tally: strike.tally,
    steps: [],
    settle: (ctx) => shots.forEach((shot) => volley.spray(weapon, shot, ctx)),
  };
}

function assaultOf(scene: Scene, ctx: ConcordanceContext): Assault {
  const { input, attacker, strike } = scene;
  const { design, condition } = attacker;
  const name = looseKey(input.weapon);
  if (name === 'shear') {
    refuseFields(input, ['straightHexes', 'ramNotice'], 'A shear', 'shear');
    return shearAssault(attacker, strike, chargeOf(scene, 'Shearing Attacks', ctx));
  }
  const named =
    name === 'ram'
      ? design.weapons.filter((one) => one.ram)
      : weaponsNamed(design.weapons, input.weapon, ctx.catalog, '/weapon');
  const [first, ...rest] = named.filter(({ index }) => condition.weaponHp[index]);
  if (!first)
    throw notAllowed(
      name === 'ram' ? 'ram-run' : 'Armaments',
      `${attacker.name} has no working ${input.weapon}. Add it to attacker.weapons.`,
      '/weapon',
    );
  if (first.ram) return ram(scene, first, ctx);
  const { count = 1 } = input;
  if (count > rest.length + 1)
    throw notAllowed(
      'Armaments',
      `${attacker.name} has ${rest.length + 1} of those. Fire that many or fewer.`,
      '/count',
    );
  return shoot(scene, [first, ...rest.slice(0, count - 1)], ctx);
}

function armorClass(target: ConcordanceShipState, { setting, hovering }: AttackInput, ctx: ConcordanceContext): number {
  const { ac } = target.design.hull;
  if (!hovering) return ac;
  if (setting !== 'air')
    throw notAllowed('In Atmosphere', 'A ship hovers only in the air. Give setting air.', '/hovering');
  ctx.trace?.add('In Atmosphere', `Hovering takes ${maneuverability(target)} MP off AC ${ac}.`);
  return ac - maneuverability(target);
}

const BROADSIDE = { hull: 'galleon' };

export const attacks = attackCalculations({
  summary: 'One shot, volley, ram or shear.',
  input: AttackInput,
  answer: attackAnswer(ConcordanceCondition, Effect),
  examples: [
    { attacker: BROADSIDE, target: { hull: 'tradesman' }, weapon: 'medium-ballista', rangeFt: 600 },
    { attacker: BROADSIDE, target: { hull: 'wasp' }, weapon: 'medium-catapult', count: 2, rangeFt: 300, targetHp: 140 },
    {
      attacker: { hull: 'squid-ship', pilot: { spellAttackBonus: 7 } },
      target: { hull: 'hammership' },
      weapon: 'piercing-ram',
      straightHexes: 3,
    },
  ],
  plan(input, ctx: ConcordanceContext) {
    const attacker = shipAt('attacker', input.attacker, ctx);
    const target = shipAt('target', input.target, ctx);
    if (input.attackerHp !== undefined)
      attacker.condition.hp = atMost(input.attackerHp, attacker.design.hull.hp, '/attackerHp');
    if (attacker.condition.hp === 0)
      throw notAllowed('Breaking Up', `${attacker.name} has broken up. Attack with another ship.`, '/attacker');
    const part = partOf(target, input, ctx);
    const strike = new Strike(target);
    const assault = assaultOf({ input, attacker, strike, part, ac: armorClass(target, input, ctx) }, ctx);
    return {
      tally: assault.tally,
      steps: assault.steps,
      caveat: assault.caveat,
      answer({ hit, critical, damageDealt }: HullTally) {
        assault.settle(ctx);
        const { damageRolled, effects, hits } = strike;
        const targetHp = part && assault.steps.length > 0 ? Math.max(0, part.hp - damageDealt) : target.condition.hp;
        return {
          hit,
          critical,
          hits: input.count ? hits : undefined,
          damageRolled,
          damageDealt,
          targetHp,
          effects,
          condition: conditionView(target),
        };
      },
    };
  },
});
