import { unattended, wantsToFlee } from '../../../core/encounter/battle';
import { isHeld } from '../../../core/encounter/links';
import { hexDistance, sameHex, stepped, turned } from '../../../core/geometry/hex';
import { readyRam } from '../close-quarters/ramming';
import { isReady } from '../gunnery/readiness';
import { type Means, meansOf, plotted } from '../movement/course';
import { affordable, ramRun } from '../movement/routes';
import { mayBeArmed } from './foe';
import { LONGEST_SIEGE_ROUNDS, runDown, shootAtCrew } from './green';
import { matchupOf, ramWorth } from './matchup';
import { closeWork, helpingHand, personalCommand } from './people';
import { NEXT_TURN, type Plan } from './move-search';
import { bestMove } from './positioning';
import { boost, braceToRam, type Choice, flee, getLoose, manWeapons, outrun, shearPass, steer } from './seamanship';
import { type AimRule, shoot } from './shooting';
import { deckOdds, gunfireOn, shouldRun, isWeakened, roundsToSink, type Situation } from './situation';
import { isGrappled, needsGunners, sendBoarders, takeByStorm } from './storming';

/** Beaten boarders only fall back, while beaten defenders surrender, so even odds favor the boarder. */
const DECK_ODDS_WITH_NO_OTHER_WAY = 0.85;
const DECK_ODDS_BESIDE_GUNS = 1.2;
/** For so long a captain shoots at a crew in the hope of better odds. */
const THINNING_ROUNDS = 12;

const TO_SINK: AimRule = ({ ship, foe }, { aim }) => {
  const told = ship.stance?.aim;
  if (told === 'weapon' || told === 'crew') return told;
  // Where the enemy is only thought to be disarmed, a shot at its weapons costs nothing: it strikes the hull if they are gone.
  if (aim === 'hull' && !foe.known && !mayBeArmed(foe)) return 'weapon';
  return aim === 'crew' && foe.crew === 0 ? 'hull' : aim;
};

const TO_BOARD: AimRule = (situation, worth) => {
  if (situation.ship.stance?.aim) return TO_SINK(situation, worth);
  return worth.weapon > worth.crew ? 'weapon' : 'crew';
};

const canRam = ({ battle, ship, matchup, ctx }: Situation): boolean =>
  ramWorth(matchup, Infinity) > 0 &&
  !battle.turn.charged &&
  !isHeld(battle, ship) &&
  readyRam(battle, ship, ctx) !== undefined;

/** The bow weapons that are ready, which fire on the way in. */
function bowFire({ battle, ship, matchup, ctx }: Situation): number {
  let worth = 0;
  for (const weapon of ship.design.weapons) {
    if ((weapon.turret || weapon.facing === 0) && isReady(battle, ship, weapon, ctx))
      worth += matchup.shots[weapon.index]?.best ?? 0;
  }
  return worth;
}

/** The ram, if it is worth more than the best other move. It stops a hex short for weapons that have yet to fire. */
function charge(situation: Situation, other: Plan): Choice {
  const { battle, ship, foe, matchup } = situation;
  const found = canRam(situation) ? ramRun(battle, ship, foe.ship) : undefined;
  if (!found) return undefined;
  const { path, run } = found;
  const headOn = plotted(battle, ship, path)?.facing === turned(foe.ship.facing, 3);
  const counter = headOn ? (1 - matchup.ramHitChance) * ramWorth(matchupOf(foe.design, ship.design), run) : 0;
  const shots = bowFire(situation);
  const blow = ramWorth(matchup, run, isWeakened(ship));
  if (ship.tactics !== 'ram' && blow + shots - counter - other.threatAlongside + NEXT_TURN * blow < other.worth)
    return undefined;
  const short = path.slice(0, -1);
  if (shots > 0 && short.length > 0 && plotted(battle, ship, short)) return steer(ship, short);
  return { ship: ship.key, action: 'ram', target: foe.ship.key, path };
}

/** The last hex of a run that stopped short to fire. */
function strikeHome(situation: Situation): Choice {
  const { battle, ship, foe, matchup } = situation;
  if (!sameHex(stepped(ship, ship.facing), foe.ship) || !canRam(situation)) return undefined;
  const end = plotted(battle, ship, ['forward']);
  if (!end || ramWorth(matchup, end.run, isWeakened(ship)) === 0) return undefined;
  return { ship: ship.key, action: 'ram', target: foe.ship.key, path: ['forward'] };
}

function maneuver(situation: Situation, crushes: boolean): Choice {
  const { battle, ship, foe, ctx } = situation;
  const loosen = getLoose(battle, ship, ctx);
  if (loosen) return loosen;
  if (battle.turn.steered) return strikeHome(situation) ?? shearPass(battle, ship, foe, ctx);
  const boosted = boost(ship);
  if (boosted) return boosted;
  const all = meansOf(battle, ship);
  const means: Means = { rating: Math.max(0, all.rating - battle.turn.ratingSpent), points: all.points };
  const crash = crushes && !battle.turn.charged && !isHeld(battle, ship) ? runDown(situation) : undefined;
  if (crash || outrun(battle, ship, foe.ship)) return crash;
  if (isHeld(battle, ship) || means.rating + means.points === 0) return undefined;
  const plan = bestMove(situation, means, closeWork(situation));
  return (
    charge(situation, plan) ??
    steer(ship, affordable(battle, ship, plan.path, all)) ??
    shearPass(battle, ship, foe, ctx)
  );
}

function storm(situation: Situation): Choice {
  const { battle, ship, foe } = situation;
  const near = hexDistance(ship, foe.ship) === 0;
  const holdsFire = !isGrappled(situation) && needsGunners(situation) && ship.hooksThrown === 0;
  return (
    (near ? undefined : manWeapons(battle, ship)) ??
    braceToRam(ship) ??
    (holdsFire ? undefined : shootAtCrew(situation)) ??
    personalCommand(situation, !battle.turn.steered && !near) ??
    takeByStorm(situation)
  );
}

/** Sinks the enemy where it can, takes it where it cannot, and runs where it can do neither. */
export function veteran(situation: Situation): Choice {
  const { battle, ship, foe, ctx } = situation;
  if (ship.boarders > 0) return undefined;
  const rounds = roundsToSink(situation);
  const futile = rounds > LONGEST_SIEGE_ROUNDS && ship.tactics !== 'ram';
  const flees = wantsToFlee(ship, ship.condition.hp);
  const wantsPrize = !flees && (ship.tactics === 'board' || futile);
  const odds = wantsPrize || battle.links.length > 0 ? deckOdds(situation) : 0;
  const thins = wantsPrize && gunfireOn(situation, 'crew') > 0;
  if (
    wantsPrize &&
    (odds >= (thins && battle.round <= THINNING_ROUNDS ? DECK_ODDS_BESIDE_GUNS : DECK_ODDS_WITH_NO_OTHER_WAY) ||
      (ship.tactics === 'board' && odds > 0))
  )
    return storm(situation);
  // A deck fight at the table is a scene of its own, which a captain who is told to sink ships does not start lightly.
  const seizes = !flees && odds >= DECK_ODDS_BESIDE_GUNS && isGrappled(situation) && unattended(battle);
  const first = (seizes ? sendBoarders(situation) : undefined) ?? manWeapons(battle, ship);
  if (first) return first;
  const aim = wantsPrize ? TO_BOARD : TO_SINK;
  const attack =
    helpingHand(situation, false) ?? shoot(situation, aim, true) ?? personalCommand(situation, !battle.turn.steered);
  if (attack) return attack;
  const isToothless = rounds === Infinity && !thins && futile;
  const helpless = isToothless && (foe.weaponsLeft > 0 || shouldRun(situation)) && !closeWork(situation)[0];
  const move =
    flees || helpless
      ? (shearPass(battle, ship, foe, ctx) ?? flee(battle, ship, foe.ship, ctx))
      : (braceToRam(ship) ?? maneuver(situation, ship.tactics === 'ram' ? !canRam(situation) : futile));
  return move ?? personalCommand(situation, false) ?? helpingHand(situation, true);
}
