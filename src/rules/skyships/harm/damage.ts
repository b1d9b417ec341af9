import type { Damage } from '../../core/calculations/attack.shapes';
import type { DamageType } from '../../core/catalog/figures';
import { counted } from '../../core/words';
import type { Ctx } from '../context';
import { engineAt, muster, type Vessel } from '../ship/vessel';
import { narrator } from './narrator';

export const PARTS = ['hull', 'rigging', 'crew', 'weapon', 'helm'] as const;
export type Part = (typeof PARTS)[number];

/** The part of a ship that is struck. */
export interface Mark {
  vessel: Vessel;
  aim: Part;
  /** Which engine, when `aim` is weapon. */
  engine: number;
}

export const markOn = (vessel: Vessel, aim: Part, engine = 0): Mark => ({ vessel, aim, engine });

/** How the damage comes, which decides whether a threshold stops it. */
type Delivery = 'attack' | 'burning' | 'ignores-threshold';

const NONE: readonly DamageType[] = [];
const OBJECT_IMMUNITIES: readonly DamageType[] = ['poison', 'psychic'];

export function partName({ vessel, aim, engine }: Mark): string {
  if (vessel.design.body.monster) return vessel.name;
  return `${vessel.name}'s ${aim === 'weapon' ? vessel.design.engines[engine]?.key : aim}`;
}

interface PartRules {
  hp(mark: Mark): number;
  threshold(mark: Mark): number;
  resistances(mark: Mark): readonly DamageType[];
  immunities(mark: Mark): readonly DamageType[];
  /** `amount` is at least 1 and at most the part's hit points. */
  lose(mark: Mark, amount: number, ctx: Ctx): void;
}

function loseHull({ vessel }: Mark, amount: number, ctx: Ctx): void {
  const { state, design, name } = vessel;
  state.hp -= amount;
  if (state.hp > 0) return;
  state.crippledHelm = false;
  state.deathSuccesses = state.deathFailures = 0;
  if (design.body.monster) narrator(vessel, ctx)?.effect({ id: 'slain', text: `${name} falls.` }, 'Monsters in Combat');
  else {
    const text = `${name} is foundering: it crawls, fails every check and must make death saves.`;
    narrator(vessel, ctx)?.effect({ id: 'foundering', text }, 'Damaging a Skyship');
  }
}

function loseRigging({ vessel }: Mark, amount: number, ctx: Ctx): void {
  const { state, design, name } = vessel;
  const half = design.body.cripplingPoints / 2;
  const wasSound = state.cripplingPoints >= half;
  state.cripplingPoints -= amount;
  if (state.cripplingPoints === 0) {
    const text = `${name} has no working sails: it makes 1 mph and fails every maneuver check.`;
    narrator(vessel, ctx)?.effect({ id: 'rigging-destroyed', text }, 'Damaging a Skyship');
  } else if (wasSound && state.cripplingPoints < half) {
    const text = `${name}'s rigging is torn, and its maneuver checks have disadvantage.`;
    narrator(vessel, ctx)?.effect({ id: 'rigging-torn', text }, 'Damaging a Skyship');
  }
}

function loseCrew({ vessel }: Mark, amount: number, ctx: Ctx): void {
  const { state, design, name } = vessel;
  const before = state.standing;
  state.crewDamage += amount;
  muster(design, state);
  const fallen = before - state.standing;
  if (fallen === 0) return;
  narrator(vessel, ctx)?.effect(
    { id: 'casualties', text: `Some of ${name}'s crew fall.`, amount: fallen },
    'casualties',
    `It loses ${counted(fallen, 'hand')}, leaving ${state.standing}.`,
  );
}

function loseEngine(mark: Mark, amount: number, ctx: Ctx): void {
  const { state, design } = mark.vessel;
  const engine = engineAt(state, mark.engine);
  engine.hp -= amount;
  if (engine.hp > 0) return;
  muster(design, state);
  const weapon = design.engines[mark.engine]?.key;
  narrator(mark.vessel, ctx)?.effect(
    { id: 'weapon-destroyed', text: `${partName(mark)} is wrecked.`, weapon },
    'Attacks',
  );
}

function loseHelm({ vessel }: Mark, amount: number, ctx: Ctx): void {
  vessel.state.helmHp -= amount;
  if (vessel.state.helmHp > 0) return;
  vessel.state.poweredDown = true;
  const text = `${vessel.name}'s helm is destroyed, and its air and gravity start to fail.`;
  narrator(vessel, ctx)?.effect({ id: 'helm-destroyed', text }, 'zero-hull');
}

const PART_RULES: Record<Part, PartRules> = {
  hull: {
    hp: ({ vessel }) => vessel.state.hp,
    threshold: ({ vessel }) => vessel.design.threshold,
    resistances: ({ vessel }) => vessel.design.body.resistances,
    immunities: ({ vessel }) => vessel.design.body.immunities,
    lose: loseHull,
  },
  rigging: {
    hp: ({ vessel }) => vessel.state.cripplingPoints,
    threshold: ({ vessel }) => vessel.design.body.threshold,
    resistances: ({ vessel }) => vessel.design.body.resistances,
    immunities: ({ vessel }) => vessel.design.body.immunities,
    lose: loseRigging,
  },
  crew: {
    hp: ({ vessel }) => vessel.design.crew.poolHp - vessel.state.crewDamage,
    threshold: () => 0,
    resistances: () => NONE,
    immunities: () => NONE,
    lose: loseCrew,
  },
  weapon: {
    hp: ({ vessel, engine }) => engineAt(vessel.state, engine).hp,
    threshold: ({ vessel, engine }) => vessel.design.engines[engine]?.threshold ?? 0,
    resistances: () => NONE,
    immunities: () => OBJECT_IMMUNITIES,
    lose: loseEngine,
  },
  helm: {
    hp: ({ vessel }) => vessel.state.helmHp,
    threshold: () => 0,
    resistances: ({ vessel }) => vessel.design.helm.resistances,
    immunities: ({ vessel }) => vessel.design.helm.immunities,
    lose: loseHelm,
  },
};

export const partHp = (mark: Mark): number => PART_RULES[mark.aim].hp(mark);

function fireSkipsThreshold(delivery: Delivery, { houseRules }: Ctx): boolean {
  const rule = houseRules.get('fire-threshold');
  return delivery === 'burning' ? rule !== 'burning-applies' : rule === 'all-fire-ignores';
}

/** A stored battle has no trace, so its log must say why a hit did nothing. */
function tellStopped(mark: Mark, tested: number, threshold: number, ctx: Ctx): void {
  const detail = `${tested} is under its threshold of ${threshold}.`;
  narrator(mark.vessel, ctx)?.tell('no-damage', 'threshold-and-resistance', `${partName(mark)} is unharmed.`, detail);
}

/** What one hit does once immunity, threshold, resistance and vulnerability have had their say. */
export function damageThrough(mark: Mark, hit: readonly Damage[], delivery: Delivery, ctx: Ctx): number {
  const rules = PART_RULES[mark.aim];
  const { design, state } = mark.vessel;
  const vulnerabilities = mark.aim === 'rigging' && !state.wetSails ? design.body.riggingVulnerabilities : NONE;
  let plain = 0;
  let resisted = 0;
  let doubled = 0;
  let unchecked = 0;
  for (const { amount, type } of hit) {
    if (type && rules.immunities(mark).includes(type)) {
      ctx.trace?.add(design.body.rule, `${partName(mark)} is immune to the ${amount} ${type} damage.`);
    } else if (type && vulnerabilities.includes(type)) doubled += amount;
    else if (type && rules.resistances(mark).includes(type)) resisted += amount;
    else if (type === 'fire' && fireSkipsThreshold(delivery, ctx)) unchecked += amount;
    else plain += amount;
  }
  if (doubled > 0) ctx.trace?.add('fire-threshold', `Dry rigging takes ${doubled} × 2, whatever its threshold.`);
  if (unchecked > 0) ctx.trace?.add('fire-threshold', `The ${unchecked} fire damage meets no threshold.`);
  const sure = 2 * doubled + unchecked;
  if (plain + resisted === 0) return sure;

  const halved = Math.floor(resisted / 2);
  const threshold = delivery === 'ignores-threshold' ? 0 : rules.threshold(mark);
  const halveFirst = resisted > 0 && ctx.houseRules.is('threshold-and-resistance', 'resistance-first');
  const tested = plain + doubled + unchecked + (halveFirst ? halved : resisted);
  const passes = tested >= threshold;
  if (halveFirst) ctx.trace?.add('threshold-and-resistance', `Resistance first halves ${resisted} to ${halved}.`);
  if (threshold > 0) {
    const verdict = passes ? 'meets' : 'is stopped by';
    ctx.trace?.add('threshold-and-resistance', `${tested} damage ${verdict} the threshold of ${threshold}.`);
  }
  if (!passes) {
    if (sure === 0 && ctx.events) tellStopped(mark, tested, threshold, ctx);
    return sure;
  }
  if (resisted > 0 && !halveFirst)
    ctx.trace?.add('threshold-and-resistance', `Resistance halves ${resisted} to ${halved}.`);
  return sure + plain + halved;
}

function pastTemporaryPoints(vessel: Vessel, amount: number, ctx: Ctx): number {
  const { state } = vessel;
  const braced = Math.min(state.bracing, amount);
  const controlled = Math.min(state.damageControl, amount - braced);
  if (braced + controlled === 0) return amount;
  state.bracing -= braced;
  state.damageControl -= controlled;
  const detail = `They absorb ${braced + controlled}.`;
  narrator(vessel, ctx)?.tell(
    'absorbed',
    'temporary-points',
    `${vessel.name}'s temporary points take the blow.`,
    detail,
  );
  return amount - braced - controlled;
}

/** Takes damage that has come through off the part, and gives what it lost. */
export function applyDamage(mark: Mark, amount: number, ctx: Ctx): number {
  const before = partHp(mark);
  const lost = Math.min(before, mark.aim === 'hull' ? pastTemporaryPoints(mark.vessel, amount, ctx) : amount);
  if (lost <= 0) return 0;
  const detail = (ctx.events || ctx.trace) && `It loses ${lost}: ${before} − ${lost} = ${before - lost}.`;
  narrator(mark.vessel, ctx)?.tell('damage', 'Damaging a Skyship', `${partName(mark)} is harmed.`, detail);
  PART_RULES[mark.aim].lose(mark, lost, ctx);
  return lost;
}

/** A ship that regains a hull point from 0 is stable, with a crippled helm. */
export function regainHull({ design, state }: Vessel, amount: number): number {
  const regained = Math.min(amount, design.hp - state.hp);
  if (state.hp === 0 && regained > 0 && !design.body.monster) state.crippledHelm = true;
  state.hp += regained;
  return regained;
}
