import type { Advantage } from '../../core/dice/dice';
import { nextRound } from '../../core/encounter/battle';
import { linkBetween } from '../../core/encounter/links';
import { bestOf } from '../../core/numbers';
import { mapped } from '../../core/objects';
import { canAct, charactersOf, memberNamed } from '../../core/people/vitals';
import { endPeoplesTurn, hurt } from '../../core/people/wounds';
import { counted } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { Weapon } from '../ship/build';
import { applyDamage, hpOf } from '../ship/status';
import { ADJACENT } from '../ship/tiers';
import { type AirshipsBattle, type AirshipsShip, checkDowned, isFoe, noDeclaration, tierBetween } from './battle';
import { reportDisabled, settleContests, type Success } from './contests';
import { aimedShotHits, rollShipDamage, shootCreature, volleyHits } from './gunnery';
import { move, releaseLocks, settleEscapes } from './movement';
import { dropLostAttacks, PEOPLE, resolveOwnAttacks } from './people-rules';
import { grapplingRam, meanDamage, rollRamDamage, rollRecoil } from './ramming';
import { seeFire, USUAL_RAM } from './sightings';
import { withWorking, workingOf } from './working';

/** The damage that each ship, by index, will take when the round ends. */
type Toll = number[];

const charge = (toll: Toll, { index }: AirshipsShip, damage: number): void =>
  void (toll[index] = (toll[index] ?? 0) + damage);

function lock(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  target: AirshipsShip,
  { entry }: Weapon,
  ctx: AirshipsContext,
): void {
  if (!entry.locksUntil) return;
  battle.links.push({
    kind: 'locked',
    holder: ship.index,
    held: target.index,
    ram: entry.id,
    release: entry.locksUntil,
  });
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'locked',
    rule: 'locked',
    text: `${ship.name} is locked to ${target.name}.`,
  });
}

function ram(battle: AirshipsBattle, { ship, target }: Success, toll: Toll, ctx: AirshipsContext): void {
  if (tierBetween(ship, target) !== ADJACENT) {
    const text = `${ship.name} cannot ram ${target.name}, which has drawn away.`;
    ctx.events?.add({ ship: ship.key, target: target.key, kind: 'maneuver-failed', rule: 'round-order', text });
    return;
  }
  const weapon = ship.design.rams.find(
    ({ key, entry }) => key === ship.orders.ram && !ship.status.lostRams.includes(entry.id),
  );
  ctx.dice.handTo(ship);
  const working = withWorking(ctx);
  charge(toll, target, rollRamDamage(weapon, working));
  charge(toll, ship, rollRecoil(weapon, working));
  target.seen.damage += weapon ? meanDamage(weapon) : USUAL_RAM;
  if (!weapon) ship.seen.damage += USUAL_RAM;
  else if (!weapon.entry.locksUntil) ship.seen.rams = true;
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'ram',
    rule: 'ram-choice',
    text: `${ship.name} rams ${target.name} with its ${weapon?.entry.name.toLowerCase() ?? 'bare hull'}.`,
    detail: workingOf(working),
  });
  if (weapon) lock(battle, ship, target, weapon, ctx);
}

/** The line is thrown once the ships have moved. A ship that has won its contest with the thrower keeps clear of it. */
function tether(battle: AirshipsBattle, ship: AirshipsShip, successes: readonly Success[], ctx: AirshipsContext): void {
  const target = ship.orders.tether === undefined ? undefined : battle.ships[ship.orders.tether];
  const grapple = target && grapplingRam(ship);
  if (!target || !grapple || ship.out || target.out || linkBetween(battle, ship, target, 'locked')) return;
  const outflown = successes.some((won) => won.ship === target && won.target === ship && !won.matched);
  const holds = !outflown && tierBetween(ship, target) === ADJACENT;
  const text = `${ship.name} ${holds ? 'tethers' : 'is outmaneuvered, and fails to tether'} ${target.name}.`;
  ctx.events?.add({ ship: ship.key, target: target.key, kind: 'tether', rule: 'boarding', text });
  if (holds) lock(battle, ship, target, grapple, ctx);
}

function attackMode(ship: AirshipsShip, target: AirshipsShip, successes: readonly Success[]): Advantage {
  const attack =
    ship.orders.maneuver === 'attack' ? successes.find((one) => one.ship === ship && one.target === target) : undefined;
  if (!attack) return 'disadvantage';
  return attack.matched ? 'advantage' : undefined;
}

function fireAimedShots(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  successes: readonly Success[],
  toll: Toll,
  ctx: AirshipsContext,
): void {
  for (const shot of ship.orders.shots) {
    const target = battle.ships[shot.target];
    const gunner = ship.design.characters.find(({ key }) => key === shot.character);
    const weapon = ship.design.weapons.find(({ key }) => key === shot.weapon);
    if (!target || target.out || !gunner || !weapon) continue;
    const mode = attackMode(ship, target, successes);
    const working = withWorking(ctx);
    const wasDisabled = target.status.disabled;
    const victim = charactersOf(target).find(({ person }) => person.key === shot.victim);
    const atCreature = (shot.victim ?? shot.creatureAc) !== undefined;
    let wound = 0;
    let result = 'misses';
    if (!weapon.tiers.includes(tierBetween(ship, target))) result = 'has no shot at this tier';
    else if (atCreature) {
      const damage = shootCreature(weapon, gunner.barrage, mode, shot.creatureAc ?? victim?.person.ac ?? 0, working);
      wound = damage ?? 0;
      if (damage !== undefined) result = `hits a creature for ${damage}`;
    } else if (aimedShotHits(gunner.barrage, mode, target, working)) {
      charge(toll, target, rollShipDamage(weapon, ctx));
      target.seen.damage++;
      result = 'hits';
    }
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'attack',
      rule: atCreature ? 'creature-shot' : 'aimed-shot',
      text: `${gunner.name} aims ${weapon.key} at ${target.name}, and ${result}.`,
      data: { weapon: weapon.entry.name, hit: result.startsWith('hits') },
      detail: workingOf(working),
    });
    if (target.status.disabled && !wasDisabled) reportDisabled(target, ctx);
    if (!victim) continue;
    hurt(victim, wound, ctx);
    PEOPLE.afterHarm?.(battle, target, ctx);
  }
}

const enginesOn = (ship: AirshipsShip, target: AirshipsShip): readonly Weapon[] =>
  ship.design.enginesAt[tierBetween(ship, target)] ?? [];

/** The named ship; else the maneuver's target, if a weapon reaches it; else the enemy that most weapons reach. */
function volleyTarget(battle: AirshipsBattle, ship: AirshipsShip): AirshipsShip | undefined {
  const { volleyTarget: named, target } = ship.orders;
  if (named !== undefined) return battle.ships[named];
  return bestOf(battle.ships, (other) => {
    const engines = isFoe(ship, other) ? enginesOn(ship, other).length : 0;
    if (engines === 0) return -Infinity;
    return other.index === target ? Infinity : engines;
  });
}

const volleyName = ([first, ...rest]: readonly Weapon[]): string =>
  first && rest.every(({ entry }) => entry === first.entry) ? first.entry.name : 'volley';

function fireVolley(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  successes: readonly Success[],
  toll: Toll,
  ctx: AirshipsContext,
): void {
  for (const other of battle.ships) if (isFoe(ship, other)) seeFire(ship.seen, tierBetween(ship, other), 0);
  if (ship.orders.holdsFire) return;
  const target = volleyTarget(battle, ship);
  if (!target || target.out || enginesOn(ship, target).length === 0) {
    if (ship.orders.maneuver === 'attack' || ship.orders.volleyTarget !== undefined)
      ctx.events?.add({
        ship: ship.key,
        kind: 'unfired',
        rule: 'out-of-range',
        text: `${ship.name} has no target in range.`,
      });
    return;
  }
  const { shots, volleyWeapons } = ship.orders;
  let weapons = enginesOn(ship, target);
  if (volleyWeapons) weapons = weapons.filter(({ key }) => volleyWeapons.includes(key));
  for (const { weapon } of shots) weapons = weapons.filter(({ key }) => key !== weapon);
  seeFire(ship.seen, tierBetween(ship, target), weapons.length + shots.length);
  if (weapons.length === 0) return;
  const mode = attackMode(ship, target, successes);
  const working = withWorking(ctx);
  const hits = volleyHits(weapons.length, mode, working);
  target.seen.damage += hits;
  for (let hit = 0; hit < hits; hit++) charge(toll, target, rollShipDamage(weapons[hit] as Weapon, ctx));
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'attack',
    rule: 'attack-mode',
    text: `${ship.name} fires ${counted(weapons.length, 'weapon')} at ${target.name}${mode ? ` with ${mode}` : ''}: ${counted(hits, 'hit')}. ${workingOf(working)}`,
    data: { weapon: volleyName(weapons), hit: hits > 0, count: weapons.length },
  });
}

export function takeDamage(battle: AirshipsBattle, ship: AirshipsShip, damage: number, ctx: AirshipsContext): void {
  const before = hpOf(ship.status);
  applyDamage(ship.status, damage, ctx);
  ctx.events?.add({
    ship: ship.key,
    kind: 'damage',
    rule: HEADINGS.damage,
    text: `${ship.name} is damaged.`,
    detail: `It takes ${damage}, and has ${counted(hpOf(ship.status), 'hit point')} left.`,
    data: { part: 'hull', amount: before - hpOf(ship.status), hp: hpOf(ship.status) },
  });
  checkDowned(battle, ship, ctx);
}

function relievePilot(ship: AirshipsShip, ctx: AirshipsContext): void {
  const relief = ship.design.characters.find(({ key }) => key === ship.orders.relief);
  if (!relief || ship.out || !canAct(memberNamed(ship, relief.key, '').vitals)) return;
  ship.status.disabled = false;
  ship.pilotKey = relief.key;
  ship.pilot = { skill: relief.skill, bonus: relief.bonus, navigation: relief.navigation };
  ctx.events?.add({
    ship: ship.key,
    kind: 'recovered',
    rule: 'recovery',
    text: `${relief.name} takes the helm of ${ship.name}.`,
  });
}

/** Once every ship has declared: roll, move, ram, fire at the new tiers, and apply all damage together. */
export function resolveRound(battle: AirshipsBattle, ctx: AirshipsContext): void {
  const successes = settleContests(battle, ctx);
  move(successes, ctx);
  releaseLocks(battle, ctx);
  const toll: Toll = mapped(battle.ships, () => 0);
  for (const success of successes) if (success.ship.orders.maneuver === 'ram') ram(battle, success, toll, ctx);
  for (const ship of battle.ships) if (!ship.out) dropLostAttacks(battle, ship, ctx);
  for (const ship of battle.ships) {
    tether(battle, ship, successes, ctx);
    if (ship.out || ship.orders.worksRigging) continue;
    ctx.dice.handTo(ship);
    fireAimedShots(battle, ship, successes, toll, ctx);
    fireVolley(battle, ship, successes, toll, ctx);
    if (ship.orders.own.length === 0) continue;
    const modeAgainst = (target: AirshipsShip) => attackMode(ship, target, successes);
    resolveOwnAttacks(battle, ship, { modeAgainst, charge: (target, points) => charge(toll, target, points) }, ctx);
  }
  for (const ship of battle.ships) {
    const damage = toll[ship.index];
    if (damage) takeDamage(battle, ship, damage, ctx);
    if (ship.orders.relief !== undefined) relievePilot(ship, ctx);
    ship.orders = noDeclaration();
    endPeoplesTurn(battle, ship, ctx);
  }
  settleEscapes(battle, ctx);
  nextRound(battle);
}
