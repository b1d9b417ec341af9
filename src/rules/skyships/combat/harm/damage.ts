import type { Damage } from '../../../core/calculations/attack.shapes';
import type { DamageType } from '../../../core/catalog/figures';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { engineAt, muster, type SkyshipsShipState } from '../../ship/state';

export const PARTS = ['hull', 'rigging', 'crew', 'weapon', 'helm'] as const;
export type Part = (typeof PARTS)[number];

/** The part of a ship that is struck. */
export interface Mark {
  ship: SkyshipsShipState;
  aim: Part;
  /** Which engine, when `aim` is weapon. */
  engine: number;
}

export const markOn = (ship: SkyshipsShipState, aim: Part, engine = 0): Mark => ({ ship, aim, engine });

/** How the damage comes, which decides whether a threshold stops it. */
type Delivery = 'attack' | 'burning' | 'ignores-threshold';

const NONE: readonly DamageType[] = [];
const OBJECT_IMMUNITIES: readonly DamageType[] = ['poison', 'psychic'];

export function partName({ ship, aim, engine }: Mark): string {
  if (ship.design.body.monster) return ship.name;
  return `${ship.name}'s ${aim === 'weapon' ? ship.design.engines[engine]?.key : aim}`;
}

interface PartRules {
  hp(mark: Mark): number;
  threshold(mark: Mark): number;
  resistances(mark: Mark): readonly DamageType[];
  immunities(mark: Mark): readonly DamageType[];
  /** `amount` is at least 1 and at most the part's hit points. */
  lose(mark: Mark, amount: number, ctx: SkyshipsContext): void;
}

function loseHull({ ship }: Mark, amount: number, ctx: SkyshipsContext): void {
  const { state, design, name } = ship;
  state.hp -= amount;
  if (state.hp > 0) return;
  state.crippledHelm = false;
  state.deathSuccesses = state.deathFailures = 0;
  if (design.body.monster)
    narrator(ctx, ship)?.effect({ id: 'slain', text: `${name} falls.` }, { rule: 'Monsters in Combat' });
  else {
    const text = `${name} is foundering: it crawls, fails every check and must make death saves.`;
    narrator(ctx, ship)?.effect({ id: 'foundering', text }, { rule: 'Damaging a Skyship' });
  }
}

function loseRigging({ ship }: Mark, amount: number, ctx: SkyshipsContext): void {
  const { state, design, name } = ship;
  const half = design.body.cripplingPoints / 2;
  const wasSound = state.cripplingPoints >= half;
  state.cripplingPoints -= amount;
  if (state.cripplingPoints === 0) {
    const text = `${name} has no working sails: it makes 1 mph and fails every maneuver check.`;
    narrator(ctx, ship)?.effect({ id: 'rigging-destroyed', text }, { rule: 'Damaging a Skyship' });
  } else if (wasSound && state.cripplingPoints < half) {
    const text = `${name}'s rigging is torn, and its maneuver checks have disadvantage.`;
    narrator(ctx, ship)?.effect({ id: 'rigging-torn', text }, { rule: 'Damaging a Skyship' });
  }
}

function loseCrew({ ship }: Mark, amount: number, ctx: SkyshipsContext): void {
  const { state, design, name } = ship;
  const before = state.standing;
  state.crewDamage += amount;
  muster(design, state);
  const fallen = before - state.standing;
  if (fallen === 0) return;
  narrator(ctx, ship)?.effect(
    { id: 'casualties', text: `Some of ${name}'s crew fall.`, amount: fallen },
    { rule: 'casualties', detail: `It loses ${counted(fallen, 'hand')}, leaving ${state.standing}.` },
  );
}

function loseEngine(mark: Mark, amount: number, ctx: SkyshipsContext): void {
  const { state, design } = mark.ship;
  const engine = engineAt(state, mark.engine);
  engine.hp -= amount;
  if (engine.hp > 0) return;
  muster(design, state);
  const weapon = design.engines[mark.engine]?.key;
  narrator(ctx, mark.ship)?.effect(
    { id: 'weapon-destroyed', text: `${partName(mark)} is wrecked.`, weapon },
    { rule: 'Attacks' },
  );
}

function loseHelm({ ship }: Mark, amount: number, ctx: SkyshipsContext): void {
  ship.state.helmHp -= amount;
  if (ship.state.helmHp > 0) return;
  ship.state.poweredDown = true;
  const text = `${ship.name}'s helm is destroyed, and its air and gravity start to fail.`;
  narrator(ctx, ship)?.effect({ id: 'helm-destroyed', text }, { rule: 'zero-hull' });
}

const PART_RULES: Record<Part, PartRules> = {
  hull: {
    hp: ({ ship }) => ship.state.hp,
    threshold: ({ ship }) => ship.design.threshold,
    resistances: ({ ship }) => ship.design.body.resistances,
    immunities: ({ ship }) => ship.design.body.immunities,
    lose: loseHull,
  },
  rigging: {
    hp: ({ ship }) => ship.state.cripplingPoints,
    threshold: ({ ship }) => ship.design.body.threshold,
    resistances: ({ ship }) => ship.design.body.resistances,
    immunities: ({ ship }) => ship.design.body.immunities,
    lose: loseRigging,
  },
  crew: {
    hp: ({ ship }) => ship.design.crew.poolHp - ship.state.crewDamage,
    threshold: () => 0,
    resistances: () => NONE,
    immunities: () => NONE,
    lose: loseCrew,
  },
  weapon: {
    hp: ({ ship, engine }) => engineAt(ship.state, engine).hp,
    threshold: ({ ship, engine }) => ship.design.engines[engine]?.threshold ?? 0,
    resistances: () => NONE,
    immunities: () => OBJECT_IMMUNITIES,
    lose: loseEngine,
  },
  helm: {
    hp: ({ ship }) => ship.state.helmHp,
    threshold: () => 0,
    resistances: ({ ship }) => ship.design.helm.resistances,
    immunities: ({ ship }) => ship.design.helm.immunities,
    lose: loseHelm,
  },
};

export const partHp = (mark: Mark): number => PART_RULES[mark.aim].hp(mark);

function fireSkipsThreshold(delivery: Delivery, { houseRules }: SkyshipsContext): boolean {
  const rule = houseRules.get('fire-threshold');
  return delivery === 'burning' ? rule !== 'burning-applies' : rule === 'all-fire-ignores';
}

/** Why a part takes more or less than was rolled: the bare figures in a trace, and an event in a battle. */
export function explain(mark: Mark, rule: string, seen: string, detail: string, ctx: SkyshipsContext): void {
  if (ctx.events)
    narrator(ctx, mark.ship)?.add({ kind: 'damage-changed', rule, text: `${partName(mark)} ${seen}.`, detail });
  else ctx.trace?.add(rule, detail);
}

/** A stored battle has no trace, so its log must say why a hit did nothing. */
function tellStopped(mark: Mark, tested: number, threshold: number, ctx: SkyshipsContext): void {
  const detail = `${tested} is under its threshold of ${threshold}.`;
  narrator(ctx, mark.ship)?.add({
    kind: 'no-damage',
    rule: 'threshold-and-resistance',
    text: `${partName(mark)} is unharmed.`,
    detail,
  });
}

/** What one hit does once immunity, threshold, resistance and vulnerability have had their say. */
export function damageThrough(mark: Mark, hit: readonly Damage[], delivery: Delivery, ctx: SkyshipsContext): number {
  const rules = PART_RULES[mark.aim];
  const { design, state } = mark.ship;
  const vulnerabilities = mark.aim === 'rigging' && !state.wetSails ? design.body.riggingVulnerabilities : NONE;
  const heard = ctx.events ?? ctx.trace;
  let plain = 0;
  let resisted = 0;
  let doubled = 0;
  let unchecked = 0;
  for (const { amount, type } of hit) {
    if (type && rules.immunities(mark).includes(type)) {
      if (heard)
        explain(
          mark,
          design.body.rule,
          'shrugs off the damage',
          `${partName(mark)} is immune to the ${amount} ${type} damage.`,
          ctx,
        );
    } else if (type && vulnerabilities.includes(type)) doubled += amount;
    else if (type && rules.resistances(mark).includes(type)) resisted += amount;
    else if (type === 'fire' && fireSkipsThreshold(delivery, ctx)) unchecked += amount;
    else plain += amount;
  }
  if (heard && doubled > 0)
    explain(
      mark,
      'fire-threshold',
      'is dry, and suffers the more',
      `Dry rigging takes ${doubled} × 2, whatever its threshold.`,
      ctx,
    );
  if (unchecked > 0) ctx.trace?.add('fire-threshold', `The ${unchecked} fire damage meets no threshold.`);
  const sure = 2 * doubled + unchecked;
  if (plain + resisted === 0) return sure;

  const halved = Math.floor(resisted / 2);
  const threshold = delivery === 'ignores-threshold' ? 0 : rules.threshold(mark);
  const halveFirst = resisted > 0 && ctx.houseRules.is('threshold-and-resistance', 'resistance-first');
  const tested = plain + doubled + unchecked + (halveFirst ? halved : resisted);
  const passes = tested >= threshold;
  if (heard && halveFirst)
    explain(
      mark,
      'threshold-and-resistance',
      'resists the damage',
      `Resistance first halves ${resisted} to ${halved}.`,
      ctx,
    );
  if (threshold > 0) {
    const verdict = passes ? 'meets' : 'is stopped by';
    ctx.trace?.add('threshold-and-resistance', `${tested} damage ${verdict} the threshold of ${threshold}.`);
  }
  if (!passes) {
    if (sure === 0 && ctx.events) tellStopped(mark, tested, threshold, ctx);
    return sure;
  }
  if (heard && resisted > 0 && !halveFirst)
    explain(mark, 'threshold-and-resistance', 'resists the damage', `Resistance halves ${resisted} to ${halved}.`, ctx);
  return sure + plain + halved;
}

function pastTemporaryPoints(ship: SkyshipsShipState, amount: number, ctx: SkyshipsContext): number {
  const { state } = ship;
  const braced = Math.min(state.bracing, amount);
  const controlled = Math.min(state.damageControl, amount - braced);
  if (braced + controlled === 0) return amount;
  state.bracing -= braced;
  state.damageControl -= controlled;
  const detail = `They absorb ${braced + controlled}.`;
  narrator(ctx, ship)?.add({
    kind: 'absorbed',
    rule: 'temporary-points',
    text: `${ship.name}'s temporary points take the blow.`,
    detail,
  });
  return amount - braced - controlled;
}

/** Takes damage that has come through off the part, and gives what it lost. */
export function applyDamage(mark: Mark, amount: number, ctx: SkyshipsContext): number {
  const before = partHp(mark);
  const lost = Math.min(before, mark.aim === 'hull' ? pastTemporaryPoints(mark.ship, amount, ctx) : amount);
  if (lost <= 0) return 0;
  const detail = (ctx.events || ctx.trace) && `It loses ${lost}: ${before} − ${lost} = ${before - lost}.`;
  narrator(ctx, mark.ship)?.add({
    kind: 'damage',
    rule: 'Damaging a Skyship',
    text: `${partName(mark)} is harmed.`,
    detail,
  });
  PART_RULES[mark.aim].lose(mark, lost, ctx);
  return lost;
}

/** A ship that regains a hull point from 0 is stable, with a crippled helm. */
export function regainHull({ design, state }: SkyshipsShipState, amount: number): number {
  const regained = Math.min(amount, design.hp - state.hp);
  if (state.hp === 0 && regained > 0 && !design.body.monster) state.crippledHelm = true;
  state.hp += regained;
  return regained;
}
