import { sumOf } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { withCharactersAfter } from '../../../core/people/records';
import { freshAirDays, rescaledAir } from '../../calculations/voyage/air';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerSpec } from '../../ship/spec';
import { equipmentWith } from '../../ship/wood';
import { upkeptArms } from './muster';
import { armOf, type Gun, hpLeft, isWorking, itemAt, personOf, PLAIN_SHOT, type WayfarerShip } from './ship';
import { usedItemsOf } from './used-items';

const ifAny = (amount: number): number | undefined => (amount > 0 ? amount : undefined);

function weaponsHurt(ship: WayfarerShip): WayfarerCondition['weapons'] {
  const hurt = ship.guns.filter((gun) => !isWorking(gun) || gun.hp !== armOf(ship, gun).hp);
  const states = hurt.map((gun) => ({
    key: armOf(ship, gun).key,
    hp: gun.ruined && gun.hp !== undefined ? 0 : gun.hp,
    disabled: isWorking(gun) ? undefined : true,
    ruined: gun.ruined || undefined,
  }));
  return states.length > 0 ? states : undefined;
}

/** An unnamed pilot who is killed is one fewer in the crew. One whom a lifejammer drained is in `pilotMaxHpLost`. */
function hasLostPilot(ship: WayfarerShip): boolean {
  const soul = itemAt(ship.vitals, 0);
  const { named, maxHp } = personOf(ship, soul);
  return soul.dead && !named && soul.maxHpLost < maxHp && !ship.design.statBlock;
}

/** The same share of the air is left for those who survive. */
function airUsedOf({ design, airUsedDays }: WayfarerShip, crewLoss: number): number | undefined {
  const { crew, body } = design;
  const breathers = crew.breathers - (crew.living - (crew.count - crewLoss));
  if (airUsedDays === 0 || breathers <= 0 || breathers >= crew.breathers) return airUsedDays || undefined;
  return rescaledAir(airUsedDays, freshAirDays(body, crew.breathers), freshAirDays(body, breathers));
}

function spentUpkeepOf({ design, guns }: WayfarerShip): WayfarerCondition['spentUpkeep'] {
  const before = design.condition.spentUpkeep ?? [];
  const spentNow = upkeptArms(design)
    .filter((arm) => !itemAt(guns, design.arms.indexOf(arm)).upkept && !before.some(({ key }) => key === arm.key))
    .map(({ key }) => ({ key, minutes: 0 }));
  return spentNow.length > 0 ? [...before, ...spentNow] : design.condition.spentUpkeep;
}

/** The ship's state as any calculation takes it. */
export function conditionOf(ship: WayfarerShip): WayfarerCondition {
  const sheared = sumOf(ship.statuses, ({ id, amount = 0 }) => (id === 'rigging-sheared' ? amount : 0));
  const { tempHp = 0, tempHpMinutes, summonedMinutes, madeShotMinutes } = ship.design.condition;
  const crewLoss = ship.crewLoss + Number(hasLostPilot(ship));
  return {
    hp: hpLeft(ship),
    maxHpLost: ifAny(ship.maxHpLost),
    tempHp: ifAny(ship.tempHp),
    tempHpMinutes: ship.tempHp > 0 && ship.tempHp <= tempHp ? tempHpMinutes : undefined,
    holes: ifAny(ship.holes),
    fires: ifAny(ship.fires),
    speedLoss: ifAny(Math.min(1000, ship.speedLoss + sheared)),
    crewLoss: ifAny(crewLoss),
    weapons: weaponsHurt(ship),
    helmBroken: ship.helmBroken || undefined,
    pilotMaxHpLost: ifAny(itemAt(ship.vitals, 0).maxHpLost),
    hitDiceLost: ifAny(ship.hitDiceLost),
    airUsedDays: airUsedOf(ship, crewLoss),
    summonedMinutes,
    madeShots: ifAny(stocksLeft(ship).at(-1) ?? 0),
    madeShotMinutes,
    spentUpkeep: spentUpkeepOf(ship),
    usedItems: usedItemsOf(ship),
    activeItems: ship.activeItems.length > 0 ? [...ship.activeItems] : undefined,
  };
}

/** Shot still in a weapon goes back to the hold. */
const stocksLeft = ({ stocks, guns }: WayfarerShip): number[] =>
  stocks.map((count, at) => count + guns.filter(({ loaded, shot }) => loaded && shot === at).length);

const shotsLeft = ({ shots = 0, loaded, shot }: Gun): number => shots + (loaded && shot === PLAIN_SHOT ? 1 : 0);

function weaponsAfter({ design, guns }: WayfarerShip): WayfarerSpec['weapons'] {
  let first = 0;
  return design.weaponFittings.flatMap(({ choice, count }) => {
    const own = guns.slice(first, (first += count));
    return own[0]?.shots === undefined
      ? [extended(choice, { count })]
      : own.map((gun) => extended(choice, { count: 1, shots: shotsLeft(gun) }));
  });
}

function storesAfter(ship: WayfarerShip): Pick<WayfarerSpec, 'ammunition' | 'magicItems'> {
  const { spec, ammunition, items } = ship.design;
  const left = stocksLeft(ship);
  const shot = ammunition.map(({ choice }) => extended(choice, { count: left.shift() }));
  const magic = items.flatMap(({ entry, choice }) => {
    const count = entry.enchants === 'ammunition' ? left.shift() : choice.count;
    return count === 0 ? [] : [extended(choice, { count })];
  });
  return { ammunition: spec.ammunition && shot, magicItems: spec.magicItems && magic };
}

/** What the crew would have mended within minutes is mended, and what was woken for the fight has gone back to sleep. */
function settled(ship: WayfarerShip): WayfarerShip {
  if (ship.statuses.length === 0) return ship;
  const timed = (id: string) => ship.statuses.filter((status) => status.id === id).map(({ on }) => on);
  const mending = timed('weapon-damaged');
  const guns = ship.guns.map((gun) =>
    mending.includes(armOf(ship, gun).key) ? { ...gun, disabled: gun.hp === 0 } : gun,
  );
  return {
    ...ship,
    guns,
    statuses: [],
    activeItems: ship.activeItems.filter((key) => !timed('item-awake').includes(key)),
  };
}

/** The hands who are down but alive come round, unless their ship has broken up under them. */
const tended = (ship: WayfarerShip): WayfarerShip =>
  ship.downed === 0 || ship.out === 'destroyed' ? ship : { ...ship, crewLoss: ship.crewLoss - ship.downed, downed: 0 };

export function shipAfter(ship: WayfarerShip, spec: WayfarerSpec): WayfarerSpec {
  const counted = ship.guns.some(({ shots }) => shots !== undefined);
  const after: WayfarerSpec = extended(withCharactersAfter(spec, ship), storesAfter(ship));
  if (counted) after.weapons = weaponsAfter(ship);
  if (ship.woodLb !== ship.design.woodLb) after.equipment = equipmentWith(ship.design, ship.woodLb);
  after.condition = conditionOf(settled(tended(ship)));
  if (after.condition.hp === ship.maxHp) after.condition.hp = undefined;
  return after;
}
