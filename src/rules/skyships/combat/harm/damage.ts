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

export const NONE: readonly DamageType[] = [];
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

export const PART_RULES: Record<Part, PartRules> = {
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
    data: { part: mark.aim, amount: lost, hp: before - lost },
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
