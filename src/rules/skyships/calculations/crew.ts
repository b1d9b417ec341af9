import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { Upkeep, upkeepInput } from '../../core/calculations/upkeep.shapes';
import { clamp, sumOf, tidy } from '../../core/numbers';
import { Choice, Flag, Gold, Int, Nested } from '../../core/shapes/fields';
import { counted, shown } from '../../core/words';
import { archersOf } from '../combat/attacks/archery';
import { recoverCasualties } from '../combat/harm/recovery';
import type { SkyshipsContext } from '../ship/context';
import { skeletonOf } from '../ship/crew';
import { complementOf } from '../ship/limits';
import { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, CREW_STATES, crewState, type CrewState, shipIn } from '../ship/state';
import { ARMED_CARAVEL, BARE_CARAVEL } from './examples';

export const upkeep = calculation({
  summary: 'What a ship costs to keep: nothing, since its crew sails for shares and its helm makes air.',
  input: upkeepInput(SkyshipsSpec),
  answer: Upkeep,
  examples: [{ ship: BARE_CARAVEL, days: 30 }],
  run({ ship, days }, ctx: SkyshipsContext) {
    const { sailors } = shipIn('ship', ship, ctx).state;
    ctx.trace?.add(
      'crew-pay',
      `For ${counted(days, 'day')} the ${sailors} sailors draw no wage: they share in treasure.`,
    );
    ctx.trace?.add('Air', "An active helm's air never runs out.");
    return {};
  },
});

class CrewStatusInput extends withShip(SkyshipsSpec) {
  @Int("The levels of the party whose ship it is, which set the crew's level.", {
    list: 30,
    minItems: 1,
    min: 1,
    max: 30,
  })
  partyLevels?: number[];
}

class CrewStatus {
  @Int('Everyone still standing, named characters aside.', { required: true }) crewCount!: number;
  @Int('The level of the crew.', { required: true }) crewLevel!: number;
  @Choice('Whether enough sailors handle the ship.', 'CrewState', CREW_STATES, { required: true })
  crewState!: CrewState;
  @Int('The sailors needed to handle the ship.', { required: true }) crewMin!: number;
  @Int('The smallest skeleton crew.', { required: true }) skeletonCrew!: number;
  @Int('The full complement, and the most who will sign on.', { required: true }) complement!: number;
  @Int('How many more sailors may be hired.', { required: true }) vacancies!: number;
  @Int('Sailors handling the ship.', { required: true }) handlers!: number;
  @Int('Sailors at the engines.', { required: true }) engineHands!: number;
  @Int('Those free to shoot or fight.', { required: true }) spareHands!: number;
  @Int('How many of them can shoot at once.', { required: true }) archers!: number;
}

function partyCrewLevel(levels: readonly number[], { trace }: SkyshipsContext): number {
  const average = sumOf(levels, (level) => level) / levels.length;
  const level = clamp(Math.floor(average / 2), 1, 4);
  trace?.add(
    'crew-level',
    `Half the party's average of ${shown(average)}, rounded down and kept from 1 to 4, is ${level}.`,
  );
  return level;
}

export const crewStatus = calculation({
  summary: "Who is posted where, how many may be hired, and the level of a party's crew.",
  input: CrewStatusInput,
  answer: CrewStatus,
  examples: [{ ship: ARMED_CARAVEL, partyLevels: [5, 6, 6, 7] }],
  run({ ship: spec, partyLevels }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    const { design, state } = ship;
    const { crewMin } = design.body;
    const { handlers, spareHands } = state;
    const complement = complementOf(design);
    const engineHands = sumOf(state.engines, ({ hands }) => hands);
    ctx.trace?.add(
      'complement',
      `A watch is ${crewMin} and the engines need ${design.engineCrew}, so the complement is ${complement}.`,
    );
    ctx.trace?.add(
      'skeleton-crew',
      `${handlers} handle the ship, ${engineHands} work the engines and ${spareHands} are spare.`,
    );
    return {
      crewCount: state.standing,
      crewLevel: partyLevels ? partyCrewLevel(partyLevels, ctx) : state.crewLevel,
      crewState: crewState(ship),
      crewMin,
      skeletonCrew: skeletonOf(crewMin),
      complement,
      vacancies: Math.max(0, complement - state.sailors),
      handlers,
      engineHands,
      spareHands,
      archers: archersOf(ship, false),
    };
  },
});

class SharesInput extends withShip(SkyshipsSpec) {
  @Gold('The treasure to divide.', { required: true, max: 1e10 }) treasureGp!: number;
  @Int('How many player characters share in it.', { required: true, min: 1, max: 100 }) playerCharacters!: number;
}

class Shares {
  @Gold("One character's share, which is also the whole crew's.", { required: true }) shareGp!: number;
  @Gold("Each sailor's part of the crew's share.") perSailorGp?: number;
  @Gold('What cannot be divided to the copper piece.', { required: true }) leftOverGp!: number;
}

export const treasureShares = calculation({
  summary: 'Divides treasure between the party and its crew.',
  input: SharesInput,
  answer: Shares,
  examples: [{ ship: ARMED_CARAVEL, treasureGp: 5000, playerCharacters: 4 }],
  run({ ship, treasureGp, playerCharacters }, ctx: SkyshipsContext) {
    const { sailors } = shipIn('ship', ship, ctx).state;
    const copper = Math.floor(tidy(treasureGp * 100));
    const shares = playerCharacters + (sailors > 0 ? 1 : 0);
    const share = Math.floor(copper / shares);
    const each = sailors > 0 ? Math.floor(share / sailors) : 0;
    ctx.trace?.add(
      'crew-pay',
      `${treasureGp} gp in ${shares} shares is ${share / 100} gp, or ${each / 100} gp for each of ${sailors} sailors.`,
    );
    return {
      shareGp: share / 100,
      perSailorGp: sailors > 0 ? each / 100 : undefined,
      leftOverGp: (copper - share * playerCharacters - each * sailors) / 100,
    };
  },
});

class RecoveryInput extends withShip(SkyshipsSpec) {
  @Flag("Whether its side won. The condition's `crewDamage` is what the battle cost.", { default: false })
  won?: boolean;
}

class Recovery {
  @Int('Hit points that the crew gets back.', { required: true }) restoredHp!: number;
  @Int('How many of the fallen get up.', { required: true }) revived!: number;
  @Int('Everyone now standing.', { required: true }) crewCount!: number;
  @Nested("The ship's condition afterwards.", SkyshipsCondition, { required: true }) condition!: SkyshipsCondition;
}

export const crewRecovery = calculation({
  summary: 'How many casualties recover after a battle.',
  input: RecoveryInput,
  answer: Recovery,
  examples: [{ ship: { ...ARMED_CARAVEL, condition: { crewDamage: 110 } }, won: true }],
  run({ ship: spec, won = false }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    const { state } = ship;
    const before = state.standing;
    const restoredHp = recoverCasualties(ship, state.crewDamage, won, ctx);
    return { restoredHp, revived: state.standing - before, crewCount: state.standing, condition: conditionOf(ship) };
  },
});
