import type { BuildBudget, BuildProblem } from '../../../core/calculations/sheet.shapes';
import { sumOf, tidy } from '../../../core/numbers';
import { counted } from '../../../core/words';
import { type FittedWeapon, isMelee } from '../../ship/armament';
import { seatsOf } from '../../ship/drive';
import { attunementsOf, SHIP_ATTUNEMENTS } from '../../ship/items';
import { usesOf } from '../../ship/refit';
import type { WayfarerDesign } from '../../ship/design';
import { BROADSIDES } from '../../ship/spec';
import type { Stats } from '../../ship/stats';

/** Collects what a build uses of each limit, and every way in which it passes one. */
class Review {
  readonly problems: BuildProblem[] = [];
  readonly budgets: BuildBudget[] = [];

  fault(code: string, rule: string, path: string, message: string): void {
    this.problems.push({ code, path: `/ship${path}`, message, rule });
  }

  /** True when the build is over the limit. */
  isOver(id: string, used: number, max: number): boolean {
    this.budgets.push({ id, used, max });
    return used > max;
  }
}

type Check = (design: WayfarerDesign, review: Review, now: Stats) => void;

const countOf = (fitted: readonly FittedWeapon[], matches: (one: FittedWeapon) => boolean): number =>
  sumOf(fitted, (one) => (matches(one) ? one.count : 0));

const mounts: Check = ({ hull, weaponFittings }, review) => {
  const places = (size: string) => sumOf(hull.mounts ?? [], (mount) => (mount.size === size ? mount.count : 0));
  const needing = (size: string) => countOf(weaponFittings, ({ entry }) => entry.mount === size && !entry.hullIds);
  const [light, heavy] = [needing('light'), needing('heavy')];
  const [lightPlaces, heavyPlaces] = [places('light'), places('heavy')];
  const movedUp = Math.min(Math.max(0, light - lightPlaces), Math.max(0, heavyPlaces - heavy));
  if (review.isOver('light-mounts', light - movedUp, lightPlaces)) {
    const room = counted(lightPlaces + movedUp, 'free mount');
    review.fault(
      'too-many-light-weapons',
      'mounts',
      '/weapons',
      `It has ${room} for ${counted(light, 'light weapon')}.`,
    );
  }
  if (review.isOver('heavy-mounts', heavy + movedUp, heavyPlaces)) {
    const room = counted(heavyPlaces, 'heavy mount');
    review.fault(
      'too-many-heavy-weapons',
      'mounts',
      '/weapons',
      `It has ${room} for ${counted(heavy, 'heavy weapon')}.`,
    );
  }
};

const builtInWeapons: Check = ({ hull, weaponFittings, statBlock }, review) => {
  if (statBlock) return;
  for (const { entry, path } of weaponFittings) {
    if (!entry.hullIds) continue;
    const standard = hull.armament?.find(({ id }) => id === entry.id);
    const own = standard?.count ?? (standard || entry.hullIds.includes(hull.id) ? 1 : 0);
    if (countOf(weaponFittings, (one) => one.entry === entry) <= own) continue;
    review.fault('weapon-does-not-fit', 'mounts', path, `${hull.name} has ${counted(own, 'place')} for ${entry.name}.`);
  }
};

const broadsides: Check = ({ hull, weapons }, review) => {
  if (!hull.lightWeaponsPerSide) return;
  const heavyPlaces = sumOf(hull.mounts ?? [], ({ size, count }) => (size === 'heavy' ? count : 0));
  const max =
    hull.lightWeaponsPerSide + Math.max(0, heavyPlaces - weapons.filter(({ entry }) => entry.mount === 'heavy').length);
  for (const side of BROADSIDES) {
    const used = weapons.filter(({ broadside }) => broadside === side).length;
    if (used > max)
      review.fault('side-overfilled', 'clipper-sides', '/weapons', `${used} weapons face ${side}, and ${max} fit.`);
  }
};

const rams: Check = ({ weaponFittings }, review) => {
  const seen = new Set<string | undefined>();
  for (const { entry, count, path } of weaponFittings) {
    if (!isMelee(entry)) continue;
    if (count > 1 || seen.has(entry.weaponKind)) {
      review.fault(
        'too-many-rams',
        'ram-fitting',
        path,
        'A ship carries at most one ram, one set of blades and one of claws.',
      );
    }
    seen.add(entry.weaponKind);
  }
};

const modifications: Check = ({ modifications: fitted }, review) => {
  for (const { entry, option, path } of fitted) {
    const uses = usesOf(fitted, entry);
    const ofOption = usesOf(
      fitted.filter((one) => one.option === option),
      entry,
    );
    const { maxCount = Infinity, maxCountPerOption = Infinity } = entry;
    if (uses <= maxCount && ofOption <= maxCountPerOption) continue;
    const limit = uses > maxCount ? counted(maxCount, 'time') : `${counted(maxCountPerOption, 'time')} for each option`;
    review.fault('too-many-uses', entry.source, path, `${entry.name} may be fitted at most ${limit}.`);
  }
};

const helm: Check = ({ drive, spec }, review) => {
  const seats = drive.helm ? seatsOf(drive.helm) : 1;
  const pilots = 1 + (spec.coPilots?.length ?? 0);
  if (review.isOver('helm-seats', pilots, seats)) {
    review.fault('too-many-pilots', 'shared-helms', '/coPilots', `${drive.name} seats ${seats}, not ${pilots}.`);
  }
  if (drive.scale !== 'none' && drive.level === 0) {
    review.fault('helm-unpowered', 'Helm Rating', '/helm', `${drive.name} has no Full Caster Level to draw on.`);
  }
};

const magicItems: Check = ({ items }, review) => {
  let attuned = 0;
  items.forEach((item, index) => {
    const { entry, path } = item;
    attuned += attunementsOf(item, items.slice(0, index));
    if (item.working === item.count) return;
    if (!entry.shipAttunement) {
      review.fault('nothing-to-enchant', entry.source, path, `${entry.name} needs a plain weapon of its kind aboard.`);
    } else if (attuned > SHIP_ATTUNEMENTS) {
      review.fault('too-many-attunements', 'attunement', path, `A ship attunes to ${SHIP_ATTUNEMENTS} items at most.`);
    } else review.fault('one-per-ship', 'attunement', path, `A ship attunes to only one of these: ${entry.name}.`);
  });
  review.isOver('attunements', attuned, SHIP_ATTUNEMENTS);
};

export const cargoRoom = ({ body }: WayfarerDesign, { boon }: Stats): number =>
  tidy(body.cargoTons + (boon.cargoTons ?? 0));

const cargo: Check = (design, review, now) => {
  const room = cargoRoom(design, now);
  if (!review.isOver('cargo-tons', design.cargoUsedTons, room)) return;
  const path = design.spec.cargo ? '/cargo' : '/weapons';
  review.fault('overloaded', 'ram-fitting', path, `Cargo and rams take ${design.cargoUsedTons} tons of ${room}.`);
};

const CHECKS = [mounts, builtInWeapons, broadsides, rams, modifications, helm, magicItems, cargo];

export function review(design: WayfarerDesign, now: Stats): Review {
  const result = new Review();
  for (const check of CHECKS) check(design, result, now);
  result.isOver('crew', design.crew.eaters, design.body.crewMax);
  return result;
}
