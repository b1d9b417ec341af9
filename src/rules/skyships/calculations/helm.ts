import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { powerInput } from '../../core/calculations/upkeep.shapes';
import { d20Text, rollCheck } from '../../core/dice/d20';
import { tidy } from '../../core/numbers';
import { modifierOf } from '../../core/people/person';
import { notAllowed } from '../../core/problem';
import { Bonus, Decimal, Flag } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { counted, shown } from '../../core/words';
import { contestHelm } from '../combat/takeover';
import type { SkyshipsContext } from '../ship/context';
import { SkyshipsSpec } from '../ship/ship.shapes';
import { pilotOf, shipIn, type SkyshipsShipState } from '../ship/state';
import { ARMED_CARAVEL, BARE_CARAVEL } from './examples';

const RULE = 'Activating a Helm';
const CONCENTRATION_DC = 10;

class PowerInput extends omit(powerInput(SkyshipsSpec), 'shipRating') {
  @Decimal('How long the helm has been running down. Left out, it is wholly inactive.') poweredDownMinutes?: number;
  @Flag('Whether the pilot has just let go of an active helm, which runs down for these minutes.') disengaged?: boolean;
}

class Power {
  @Flag('Whether the helm can move the ship after these minutes.', { required: true }) active!: boolean;
  @Decimal('The radius of its air and gravity by then.', { required: true }) bubbleFt!: number;
  @Decimal('The minutes of contact that it still needs.', { required: true }) minutesToActive!: number;
}

function refuseActivation(ship: SkyshipsShipState): void {
  const { design, state } = ship;
  if (design.body.monster) throw notAllowed(RULE, 'A creature has no helm. Give a ship.', '/ship');
  if (pilotOf(ship).level < 1) throw notAllowed(RULE, 'A helm needs a pilot of level 1 or more.', '/ship/pilot/level');
  if (state.helmHp === 0) throw notAllowed(RULE, 'The helm is destroyed. Fit another.', '/ship/condition/helmHp');
  if (state.hp === 0 && !state.crippledHelm) {
    throw notAllowed(RULE, 'A helm starts only on a hull that could float. Patch it first.', '/ship/condition/hp');
  }
}

export const power = calculation({
  summary: 'How far a helm has powered up or run down. It uses up nothing.',
  input: PowerInput,
  answer: Power,
  examples: [
    { ship: BARE_CARAVEL, minutes: 60 },
    { ship: BARE_CARAVEL, minutes: 20, disengaged: true },
  ],
  run({ ship: spec, minutes = 60, poweredDownMinutes, disengaged }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    const { powerUpMinutes: full, bubbleFt: widest } = ship.design.helm;
    if (!disengaged) refuseActivation(ship);
    const before = Math.min(full, poweredDownMinutes ?? (disengaged ? 0 : full));
    const lacking = tidy(disengaged ? Math.min(full, before + minutes) : Math.max(0, before - minutes));
    const bubbleFt = tidy((widest * (full - lacking)) / full);
    ctx.trace?.add(
      RULE,
      `The bubble ${disengaged ? 'shrinks' : 'grows'} ${shown(widest / full)} feet a minute: after ${counted(minutes, 'minute')} it reaches ${shown(bubbleFt)} of ${widest} feet.`,
    );
    ctx.trace?.add('Piloting the Skyship', 'The pilot spends no spell slots and no hit points.');
    return { active: !disengaged && lacking === 0, bubbleFt, minutesToActive: lacking };
  },
});

class TakeoverInput extends withShip(SkyshipsSpec) {
  @Bonus("The challenger's Charisma check bonus.", { default: 0 }) challengerBonus?: number;
  @Flag('Whether the pilot lets go freely.') willing?: boolean;
  @Flag('Whether the pilot is touching the helm.') pilotInContact?: boolean;
}

class Attempt {
  @Flag('Whether it succeeds.', { required: true }) success!: boolean;
}

export const helmTakeover = calculation({
  summary: 'Whether a new pilot takes the helm from the present one.',
  input: TakeoverInput,
  answer: Attempt,
  examples: [{ ship: ARMED_CARAVEL, challengerBonus: 3 }],
  run({ ship: spec, challengerBonus = 0, willing, pilotInContact }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    if (willing) {
      ctx.trace?.add(RULE, 'The pilot disengages, and the helm passes without a roll.');
      return { success: true };
    }
    if (pilotInContact) {
      throw notAllowed(RULE, 'A pilot who touches the helm cannot be ousted. Pull them away first.', '/pilotInContact');
    }
    return { success: contestHelm(ship, challengerBonus, modifierOf(pilotOf(ship), 'cha'), ctx) };
  },
});

export const pilotConcentration = calculation({
  summary: 'Whether a pilot keeps concentration on a spell while flying.',
  input: withShip(SkyshipsSpec),
  answer: Attempt,
  examples: [{ ship: ARMED_CARAVEL }],
  run({ ship }, ctx: SkyshipsContext) {
    const { conSaveBonus } = pilotOf(shipIn('ship', ship, ctx));
    const save = rollCheck(ctx.dice, 'Constitution save to concentrate', conSaveBonus, CONCENTRATION_DC);
    ctx.trace?.add(
      'Piloting the Skyship',
      `The save is ${d20Text(save)} against DC 10: the spell ${save.success ? 'holds' : 'ends'}.`,
    );
    return { success: save.success };
  },
});
