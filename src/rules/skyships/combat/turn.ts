import { decided, knockOut, nextRound } from '../../core/encounter/battle';
import { dropLinks } from '../../core/encounter/links';
import { nextTurn } from '../../core/encounter/turn-order';
import { inWords } from '../../core/ids';
import { narrator } from '../../core/narrator';
import { hasDefenders } from '../../core/people/vitals';
import { endPeoplesTurn } from '../../core/people/wounds';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { SkyshipsContext } from '../ship/context';
import { type BattleAction, NOBODY, type SkyshipsBattle, type SkyshipsShip, unitOf } from './battle';
import { CLOCK } from './conditions';
import { fightOnDeck, returnToPosts } from './deck-fight';
import { workEngines } from './firing';
import { recoverCasualties } from './harm/recovery';
import { releaseReadied } from './moves/broadside';
import { measureGaps } from './moves/chase';
import { hinder } from './moves/maneuvers';
import { resolveMove } from './moves/moves';
import { watchPilot } from './people-rules';

const roundLength = (battle: SkyshipsBattle): number => (battle.chasing ? ROUNDS_PER_MINUTE : 1);

/** The rest of a unit take their turns just after its lead has evaded, so they keep the bonus as long as the lead does. */
function endEvading(battle: SkyshipsBattle, ship: SkyshipsShip): void {
  if (ship.evadeBonus === 0) return;
  const members = unitOf(battle, ship);
  if (members[0] !== ship) return;
  for (const member of members) {
    member.state.defence -= member.evadeBonus;
    member.evadeBonus = 0;
  }
}

function expireEffects(battle: SkyshipsBattle, ship: SkyshipsShip): void {
  const { hindering } = ship;
  const victim = hindering && battle.ships[hindering.target];
  if (victim) hinder(victim, hindering.hindrance, -1);
  endEvading(battle, ship);
  ship.checkBonus = ship.speedBonusMph = ship.archersBusy = 0;
  ship.hindering = ship.spotted = ship.move = undefined;
  ship.attacked = ship.volleyed = ship.fending = false;
  if (ship.acted.length > 0) ship.acted = [];
  ship.matching = NOBODY;
  workEngines(ship, roundLength(battle));
}

function beginTurn(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  expireEffects(battle, ship);
  if (ship.out !== undefined) return;
  ctx.dice.handTo(ship);
  CLOCK.startTurn(battle, ship, ctx);
  if (ship.state.surprised)
    return narrator(ctx, ship)?.add({
      kind: 'surprised',
      rule: 'Surprise',
      text: `${ship.name} is surprised, and loses its turn.`,
    });
  fightOnDeck(battle, ship, ctx);
  battle.acting = true;
}

export const endTurn: BattleAction = {
  takes: [],
  candidates: (_battle, { move }) => [
    { label: move ? `End the turn and resolve ${inWords(move.command.action)}` : 'End the turn' },
  ],
  apply(battle, ship, _command, ctx) {
    resolveMove(battle, ship, ctx);
    releaseReadied(battle, ship, ctx);
    CLOCK.endTurn(battle, ship, ctx);
    endPeoplesTurn(battle, ship, ctx, roundLength(battle));
    battle.acting = false;
  },
};

/** Opens the next ship's turn, or closes the round. */
export function advance(battle: SkyshipsBattle, ctx: SkyshipsContext): void {
  battle.acting = false;
  const ship = nextTurn(battle);
  if (ship) return beginTurn(battle, ship, ctx);
  battle.clock += roundLength(battle);
  CLOCK.endRound(battle);
  for (const { state } of battle.ships) state.surprised = false;
  measureGaps(battle, ctx);
  if (!decided(battle)) nextRound(battle);
}

const dropAlliedLinks = (battle: SkyshipsBattle): void =>
  dropLinks(battle, ({ holder, held }) => battle.ships[holder]?.side === battle.ships[held]?.side);

const isDeserted = (ship: SkyshipsShip): boolean =>
  ship.state.crippledHelm && ship.state.standing === 0 && !hasDefenders(ship);

/** After every step: takes out the ships that are lost. */
export function takeStock(battle: SkyshipsBattle, ctx: SkyshipsContext): void {
  for (const ship of battle.ships) {
    watchPilot(ship, ctx);
    if (ship.state.poweredDown) knockOut(battle, ship, 'disabled', 'zero-hull', ctx);
    else if (ship.state.hp === 0 && ship.design.body.monster)
      knockOut(battle, ship, 'slain', 'Monsters in Combat', ctx);
    else if (ship.state.hp === 0 && isDeserted(ship)) knockOut(battle, ship, 'derelict', 'zero-hull', ctx);
  }
  if (battle.links.length > 0) dropAlliedLinks(battle);
  for (const ship of battle.ships) if (ship.state.keptBack !== undefined) returnToPosts(battle, ship, ctx);
}

/** At the end of any battle, won or not. */
export function tendCasualties(battle: SkyshipsBattle, ctx: SkyshipsContext): void {
  const { outcome } = battle;
  if (!outcome || battle.tended) return;
  battle.tended = true;
  for (const ship of battle.ships) {
    const lostHp = ship.state.crewDamage - ship.crewDamageAtStart;
    if (lostHp > 0) recoverCasualties(ship, lostHp, ship.side === outcome.winner, ctx, ship.speedMode);
  }
}
