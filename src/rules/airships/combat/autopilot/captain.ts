import { bestPersonalCommand, type Prospect } from '../../../core/captains/best-personal-command';
import { wantsToFlee } from '../../../core/encounter/battle';
import { isHeld, linkBetween, linkOn, otherEnd } from '../../../core/encounter/links';
import { bestOf } from '../../../core/numbers';
import { personalCommand } from '../../../core/people/personal-actions';
import type { AirshipsContext } from '../../data/catalog';
import { hpOf } from '../../ship/status';
import { ADJACENT, OUT_OF_RANGE } from '../../ship/tiers';
import { canRecover, freeEngines, isFree } from '../actions/crew-actions';
import { canWorkRigging, hasChosen } from '../actions/maneuvers';
import {
  type AirshipsBattle,
  type AirshipsEngine,
  type AirshipsShip,
  isFoe,
  type Maneuver,
  tierBetween,
} from '../battle';
import type { AirshipsCommand } from '../battle.shapes';
import { HP_A_POINT, OWN_ATTACKS, SHIP_AC } from '../people-rules';
import { BARE_RAM, batteringRam, grapplingRam, hardestRam } from '../ramming';
import { BETTER, chanceToBeat, chanceToStall, type Estimate, estimateOf, meanHits, WORSE } from './estimate';
import { bestMixture, rateOf } from './maneuver-game';
import { despairs, edgeOf, flinches } from './nerve';

/** A ship, its chosen enemy, and what the captain makes of both. */
interface Duel {
  battle: AirshipsBattle;
  ship: AirshipsShip;
  foe: AirshipsShip;
  tier: number;
  own: Estimate;
  other: Estimate;
}

/** In hits, what it is worth to disable the enemy. */
const WORTH_OF_DISABLING = 2;

const against = ({ ship, foe }: Duel, action: string, weapon?: string): AirshipsCommand => ({
  ship: ship.key,
  action,
  target: foe.key,
  weapon,
});

/** A gunner takes a weapon out of the volley when that gives more hits. A green one does when likelier to hit than not. */
function aimedShot({ ship, foe, tier, other }: Duel, mode: number): AirshipsCommand | undefined {
  if (ship.design.characters.length === 0) return undefined;
  const gunner = bestOf(ship.design.characters, (hand) => (isFree(ship, hand) ? hand.barrage : -Infinity));
  if (!gunner) return undefined;
  const weapons = freeEngines(ship).filter(({ tiers }) => tiers.includes(tier));
  const plain = other.helpless ? 1 : chanceToBeat(gunner.barrage - other.dodge);
  const hits = plain + (mode * 2 * plain * (1 - plain)) / 3 + WORTH_OF_DISABLING * chanceToStall(other.dodge);
  const forgone = meanHits(weapons.length, mode) - meanHits(weapons.length - 1, mode);
  const [weapon] = weapons;
  if (!weapon || (ship.skill === 'green' ? plain <= 0.5 : hits <= forgone)) return undefined;
  return { ship: ship.key, action: 'aimed-shot', character: gunner.key, weapon: weapon.key, target: foe.key };
}

function flee({ battle, ship, foe, tier, other }: Duel): AirshipsCommand {
  const lock = linkOn(battle, ship, 'locked');
  const from = lock ? otherEnd(battle, lock, ship) : foe;
  const inRange = (at: number) => at === ADJACENT || other.engines.some((count, far) => far >= at && count > 0);
  const pressed = battle.ships.some(
    (one) => isFoe(ship, one) && tierBetween(ship, one) < OUT_OF_RANGE && (one !== foe || inRange(tier)),
  );
  if (lock || pressed) return { ship: ship.key, action: from.out ? 'end-turn' : 'gain-distance', target: from.key };
  return { ship: ship.key, action: 'evade', target: foe.key, workRigging: canWorkRigging(ship) };
}

/** Makes for the nearest tier at which the ship hits hardest, and fights there. */
function plainManeuver({ ship, tier, own }: Duel): Maneuver {
  const scores = own.engines.map((_, at) => rateOf(own, at) - Math.abs(at - tier) / 100);
  const best = Math.max(...scores);
  const wanted = ship.tactics === 'destroy' && best > 0 ? scores.indexOf(best) : ADJACENT;
  if (wanted !== tier) return wanted < tier ? 'close-in' : 'gain-distance';
  const rams = own.ram > 0 || !own.engines[tier] || ship.tactics === 'ram';
  return tier === ADJACENT && rams ? 'ram' : 'attack';
}

/** A captain rolls no dice, so the choice within a mixture is scrambled from the round and the damage so far. */
function bestManeuver({ battle, ship, tier, own, other }: Duel): Maneuver {
  const mixture = bestMixture(own, other, tier, ship.stance?.range);
  const scrambled = Math.imul(battle.round * 961 + own.left * 31 + other.left + ship.index * 7, 0x9e3779b1) >>> 16;
  return mixture[scrambled % mixture.length] ?? 'attack';
}

function fight(duel: Duel): AirshipsCommand {
  const { battle, ship, tier, own, other } = duel;
  const green = ship.skill === 'green';
  const locked = isHeld(battle, ship);
  if (locked && !own.engines[tier] && ship.tactics !== 'board') return flee(duel);
  const isHarmless = ship.design.weapons.length === 0 && ship.tactics === 'destroy';
  if (isHarmless && tier > ADJACENT && rateOf(other, tier) > 0) return flee(duel);
  const staysPut = locked || (ship.tactics === 'board' && tier === ADJACENT);
  const maneuver = staysPut ? 'attack' : green || ship.tactics !== 'destroy' ? plainManeuver(duel) : bestManeuver(duel);
  if (maneuver === 'attack') return aimedShot(duel, other.helpless ? 0 : BETTER) ?? against(duel, maneuver);
  if (maneuver !== 'ram') return against(duel, maneuver);
  const ram = batteringRam(ship) ?? hardestRam(ship);
  return (green ? undefined : aimedShot(duel, WORSE)) ?? against(duel, maneuver, ram?.key ?? BARE_RAM);
}

/** A ship boards when told to. A veteran also does when it is losing, since a deck fight starts even. */
function board(duel: Duel): AirshipsCommand | undefined {
  const { battle, ship, foe, tier, own, other } = duel;
  if (tier !== ADJACENT || linkBetween(battle, ship, foe, 'boarding')) return undefined;
  if (ship.tactics !== 'board')
    return ship.skill !== 'green' && edgeOf(own, other, tier) < 0 ? against(duel, 'board') : undefined;
  const tethers = !isHeld(battle, ship) && ship.orders.tether === undefined && grapplingRam(ship);
  return against(duel, tethers ? 'tether' : 'board');
}

/** What a ship does in place of fighting on, when its captain despairs and it cannot outlast its enemy. */
function lastStand(duel: Duel, ctx: AirshipsContext): AirshipsCommand | undefined {
  const { ship, foe, tier, own, other } = duel;
  if (!despairs(ship, own, other, tier)) return undefined;
  const edge = edgeOf(own, other, tier);
  if (edge > 0) return undefined;
  if (edge < 0 || flinches(foe, ctx)) return { ship: ship.key, action: 'surrender' };
  // It declares at once, so that its nerve is tried only once a round.
  return own.helpless ? { ship: ship.key, action: 'end-turn' } : against(duel, 'attack');
}

function whileHelpless({ ship }: Duel): AirshipsCommand {
  const relief = ship.status.disabled ? ship.design.characters.find((hand) => canRecover(ship, hand)) : undefined;
  return relief ? { ship: ship.key, action: 'recover', character: relief.key } : { ship: ship.key, action: 'end-turn' };
}

/** Only whole points tell on a ship, and the book puts no hands on its deck. */
const PROSPECT: Prospect = {
  hullAc: SHIP_AC,
  threshold: HP_A_POINT,
  hullWorth: 1,
  handAc: SHIP_AC,
  handHp: HP_A_POINT,
  handWorth: 0.001,
  handsPerSqFt: 0,
};

const ownAttack = (battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext): AirshipsCommand | undefined =>
  ship.skill === 'green'
    ? personalCommand(OWN_ATTACKS, battle, ship, ctx)
    : bestPersonalCommand<AirshipsEngine>(OWN_ATTACKS, battle, ship, ctx, () => PROSPECT);

export function autopilot(battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext): AirshipsCommand {
  const foe = bestOf(battle.ships, (one) => {
    if (!isFoe(ship, one)) return -Infinity;
    return one.index === ship.stance?.target ? Infinity : one.seen.damage / 100 - tierBetween(ship, one);
  });
  if (!foe || hasChosen(ship)) return { ship: ship.key, action: 'end-turn' };
  const own = estimateOf(ship, ship, ctx);
  const other = estimateOf(foe, ship, ctx);
  const duel = { battle, ship, foe, tier: tierBetween(ship, foe), own, other };
  const fleeing = wantsToFlee(ship, hpOf(ship.status));
  const first = fleeing ? undefined : (board(duel) ?? lastStand(duel, ctx));
  if (first) return first;
  const personal = ship.design.characters.length > 0 ? ownAttack(battle, ship, ctx) : undefined;
  if (personal && !ship.status.disabled) return personal;
  if (own.helpless) return whileHelpless(duel);
  return fleeing ? flee(duel) : fight(duel);
}
