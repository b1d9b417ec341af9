import type { Dice } from '../../core/dice/dice';
import { looseKey } from '../../core/ids';
import { bestOf } from '../../core/numbers';
import type { Orbit, Place } from '../places/place.shapes';
import { marketOf } from './markets';
import { Names, pickFrom } from './names';

const NEAREST_MILES = 30e6;
const FARTHEST_MILES = 4000e6;
const EARTH = { radiusMiles: 93e6, periodDays: 365.25 };
const MOON = { radiusMiles: 239_000, periodDays: 27.3 };
/** Giants form beyond this. */
const FROST_LINE_MILES = 300e6;

const rounded = (value: number): number => Number(value.toPrecision(3));

/** Rolls one sphere. Ids begin with the sphere's, so that several systems fit in one campaign. */
export class SystemRoller {
  readonly places: Place[] = [];
  private readonly names: Names;
  private readonly sphere: string;

  constructor(
    private readonly dice: Dice,
    givenName: string | undefined,
    givenPlanets: number | undefined,
  ) {
    this.names = new Names(dice);
    const name = givenName ?? this.names.body();
    this.sphere = [...looseKey(name)].slice(0, 30).join('') || 'sphere';
    this.places.push({ id: this.sphere, name, kind: 'sphere' });
    this.add({ name: this.names.body(), kind: 'body', parent: this.sphere, planetClass: 'H', summary: 'The sun.' });
    const planets = this.rollPlanets(givenPlanets ?? dice.sum(1, 6, 'planets') + 3);
    const home = bestOf(planets, ({ orbit }) => -Math.abs(Math.log((orbit?.radiusMiles ?? 1) / EARTH.radiusMiles)));
    for (const planet of planets) this.settle(planet, planet === home, planet === planets.at(-1));
  }

  private add(place: Omit<Place, 'id'> & { name: string }): Place {
    const added = { id: `${this.sphere}-${looseKey(place.name)}`, ...place };
    this.places.push(added);
    return added;
  }

  /** By Kepler's third law, from an orbit that is known. */
  private orbitAt(miles: number, known: typeof EARTH): Orbit {
    const radiusMiles = rounded(miles);
    const periodDays = rounded(known.periodDays * (radiusMiles / known.radiusMiles) ** 1.5);
    return { radiusMiles, periodDays, angleDeg: this.dice.sum(1, 360, 'an angle') - 1 };
  }

  /** Each orbit is a like multiple of the one before, give or take. */
  private rollPlanets(count: number): Place[] {
    const { dice } = this;
    const first = NEAREST_MILES * (1 + (dice.sum(1, 10, 'the first orbit') - 1) / 10);
    const ratio = Math.min(1.6 + dice.sum(1, 8, 'the spacing') / 10, (FARTHEST_MILES / first) ** (1 / count));
    return Array.from({ length: count }, (_, index) => {
      const miles = first * ratio ** (index + dice.sum(1, 5, 'an orbit') / 10);
      const planetClass = pickFrom([...(miles < FROST_LINE_MILES ? 'CDDEEE' : 'DEFFGG')], dice, 'a size');
      const orbit = this.orbitAt(miles, EARTH);
      return this.add({ name: this.names.body(), kind: 'body', parent: this.sphere, planetClass, orbit });
    });
  }

  /** The world that is most like ours has a sea of ports. The outermost always has one, to make for. */
  private settle(planet: Place, isHome: boolean, isOutermost: boolean): void {
    const { dice } = this;
    if (isHome) planet.planetClass = 'E';
    const isGiant = (planet.planetClass ?? '') >= 'F';
    const count = isGiant ? dice.sum(1, 3, 'moons') : Math.max(0, dice.sum(1, 4, 'moons') - 2);
    const moons = Array.from({ length: count }, (_, index) => {
      const orbit = this.orbitAt((80_000 + 10_000 * dice.sum(1, 6, 'an orbit')) * 2 ** index, MOON);
      const planetClass = pickFrom([...'BCCD'], dice, 'a size');
      return this.add({ name: this.names.body(), kind: 'body', parent: planet.id, planetClass, orbit });
    });
    const ports = isHome ? dice.sum(1, 3, 'ports') + 3 : Number(isOutermost || dice.sum(1, 2, 'a port') === 2);
    for (let port = 0; port < ports; port++) {
      const angle = (2 * Math.PI * (port + dice.sum(1, 6, 'a bearing') / 10)) / ports;
      const miles = port === 0 ? 0 : 150 + 50 * dice.sum(1, 10, 'a distance');
      this.add({
        name: this.names.port(),
        kind: 'port',
        parent: ((isGiant && moons[0]) || planet).id,
        position: { xMiles: Math.round(miles * Math.cos(angle)) + 0, yMiles: Math.round(miles * Math.sin(angle)) + 0 },
        goods: marketOf(() => dice.sum(1, 6, 'a price')),
      });
    }
  }
}
