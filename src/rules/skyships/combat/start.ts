import { d20Text, rollD20 } from '../../core/dice/d20';
import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Combat } from '../../core/encounter/combat';
import { allyOf } from '../../core/encounter/join';
import { BEFORE_FIRST_TURN, insertInOrder, turnOrder } from '../../core/encounter/turn-order';
import { narrator } from '../../core/narrator';
import { mapped } from '../../core/objects';
import { vitalsOf } from '../../core/people/vitals';
import type { SkyshipsContext } from '../ship/context';
import type { SkyshipsDesign } from '../ship/design';
import { initiativeBonus } from '../ship/handling';
import { statusOf } from '../ship/state';
import { COMBAT_RANGE_FT, NOBODY, type SkyshipsBattle, type SkyshipsEngine, type SkyshipsShip, unitOf } from './battle';
import type { SkyshipsEntrant, SkyshipsSetup } from './battle.shapes';

function enlist(
  bare: Combatant<SkyshipsDesign>,
  entrant: SkyshipsEntrant | undefined,
  setup: Pick<SkyshipsSetup, 'speedMode'>,
): SkyshipsShip {
  const { design, index, key, name, side, tactics, fleeBelowHp, skill, autopilot, out, capturedBy, revealedTo } = bare;
  const state = statusOf(design);
  state.surprised = entrant?.surprised ?? false;
  // Spelt out, not spread, so that every ship has one fast shape.
  return {
    design,
    index,
    key,
    name,
    side,
    tactics,
    fleeBelowHp,
    skill,
    stance: undefined,
    autopilot,
    out,
    capturedBy,
    revealedTo,
    state,
    vitals: vitalsOf(design.people),
    pilotDown: false,
    initiative: 0,
    unit: entrant?.unit,
    crewDamageAtStart: state.crewDamage,
    heightFt: 0,
    speedMode: setup.speedMode ?? 'tactical',
    switchRounds: 0,
    lastChangeFt: 0,
    lastTarget: NOBODY,
    matching: NOBODY,

    rammed: NOBODY,
    ramRound: 0,

    move: undefined,
    readied: [],
    attacked: false,
    volleyed: false,
    archersBusy: 0,
    arrowsLitRound: -1,
    arrowsLit: 0,
    fireArrowRound: -1,
    checkBonus: 0,
    speedBonusMph: 0,
    evadeBonus: 0,
    fending: false,
    spotted: undefined,
    hindering: undefined,
    pilotHindered: 0,
    enginesHindered: 0,
    rally: false,
    nextTry: {},
    fasterUntil: 0,
    hullMended: 0,
    acted: [],
    helpless: [],
  };
}

function rollFor(lead: SkyshipsShip, ctx: SkyshipsContext): number {
  const roll = rollD20(ctx.dice.of(lead), 'initiative', initiativeBonus(lead));
  narrator(ctx, lead)?.add({
    kind: 'initiative',
    rule: 'initiative',
    text: `${lead.name} has initiative ${roll.total}.`,
    detail: `The roll is ${d20Text(roll)}.`,
  });
  return roll.total;
}

function levelCrews(members: readonly SkyshipsShip[]): void {
  const level = Math.min(...members.map(({ state }) => state.crewLevel));
  for (const { state } of members) state.crewLevel = level;
}

/** A unit takes its lowest crew level, and acts together on its lead's roll. */
function rollInitiative(battle: SkyshipsBattle, ctx: SkyshipsContext): number[] {
  const leads = battle.ships.filter((ship) => unitOf(battle, ship)[0] === ship);
  for (const lead of leads) {
    const members = unitOf(battle, lead);
    levelCrews(members);
    const initiative = rollFor(lead, ctx);
    for (const member of members) member.initiative = initiative;
  }
  const order: number[] = [];
  for (const first of turnOrder(leads, initiativeBonus)) {
    const lead = battle.ships[first];
    if (lead) for (const { index } of unitOf(battle, lead)) order.push(index);
  }
  return order;
}

/** The ships in their places, before initiative. */
export function deploy(
  bare: Battle<Combatant<SkyshipsDesign>>,
  setup: SkyshipsSetup,
  ctx: SkyshipsContext,
): SkyshipsBattle {
  const { rangeFt = COMBAT_RANGE_FT, altitude = false } = setup;
  const ships = mapped(bare.ships, (ship) => enlist(ship, setup.ships[ship.index], setup));
  if (setup.rangeFt === undefined)
    ctx.trace?.add('Pre-combat positioning', 'By default the sides start 600 feet apart.');
  if (setup.speedMode === undefined) ctx.trace?.add('Skyship Speed', 'By default the battle is in space.');
  return {
    round: bare.round,
    maxRounds: bare.maxRounds,
    ships,
    lastOut: bare.lastOut,
    outcome: bare.outcome,
    order: [],
    place: BEFORE_FIRST_TURN,
    links: [],
    acting: false,
    chasing: rangeFt > COMBAT_RANGE_FT,
    altitude,
    clock: 0,
    gaps: new Array<number>(ships.length ** 2).fill(rangeFt),
    tended: false,
  };
}

export function start(
  bare: Battle<Combatant<SkyshipsDesign>>,
  setup: SkyshipsSetup,
  ctx: SkyshipsContext,
): SkyshipsBattle {
  const battle = deploy(bare, setup, ctx);
  battle.order = rollInitiative(battle, ctx);
  return battle;
}

/** A latecomer is as far from each ship as its ally is. One that joins a unit acts after the rest of it. */
export const join: Combat<SkyshipsEngine>['join'] = (battle, bare, entrant, near, ctx) => {
  const { ships, gaps, order } = battle;
  const ship = enlist(bare, entrant, allyOf(battle, bare) ?? near);
  const count = ships.length;
  ships.push(ship);
  const unit = unitOf(battle, ship).filter((member) => member !== ship);
  const guide = unit[0] ?? allyOf(battle, bare);
  const gapTo = (other: number) =>
    (guide && other < count ? gaps[guide.index * count + other] : undefined) ?? COMBAT_RANGE_FT;
  battle.gaps = ships.flatMap(({ index: a }) =>
    ships.map(({ index: b }) => (Math.max(a, b) < count ? (gaps[a * count + b] ?? 0) : gapTo(Math.min(a, b)))),
  );
  ship.heightFt = guide?.heightFt ?? 0;
  levelCrews([...unit, ship]);
  const last = unit.at(-1);
  ship.initiative = last?.initiative ?? rollFor(ship, ctx);
  if (!last) return insertInOrder(battle, ship, initiativeBonus);
  const place = order.indexOf(last.index) + 1;
  order.splice(place, 0, ship.index);
  if (place <= battle.place) battle.place++;
};
