import fc from 'fast-check';
import { hexDistance } from './hex';
import { HexCourse } from './hex-course';
import { reachFrom } from './hex-reach';
import { cheapestRun, routeTo, stepsOf } from './hex-routes';

const STEPS = ['forward', 'left', 'right'];
const ORIGIN = { q: 0, r: 0 };

/** Every step costs 1, but entering the hex to the north costs 4. */
class Walk extends HexCourse {
  constructor(facing, speed, marsh = 1) {
    super(ORIGIN, facing);
    Object.assign(this, { speed, marsh });
  }
  pay(step) {
    const { q, r } = this.hexAfter('forward');
    const cost = step === 'forward' && q === 0 && r === -1 ? this.marsh : 1;
    if (cost > this.speed) return false;
    this.speed -= cost;
    return true;
  }
  left() {
    return this.speed;
  }
  isNoWorseThan(other) {
    return this.speed >= other.speed;
  }
}

const perStep = (hexes, turns, lastTurns) => hexes + turns + lastTurns;
const side = fc.integer({ min: 0, max: 5 });
const hex = fc.record({ q: fc.integer({ min: -9, max: 9 }), r: fc.integer({ min: -9, max: 9 }) });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 200 });

describe('a route over hexes', () => {
  it('ends at its goal and facing, by the fewest hexes, and costs its steps', () => {
    holds(
      fc.property(side, hex, side, (from, goal, facing) => {
        const route = routeTo({ ...ORIGIN, facing: from }, goal, perStep, facing);
        const walk = new Walk(from, 99);
        walk.follow(stepsOf(from, route));
        expect([hexDistance(walk, goal), walk.facing, walk.path.length]).toEqual([0, facing, route.cost]);
        expect(walk.path.filter((step) => step === 'forward')).toHaveLength(hexDistance(ORIGIN, goal));
      }),
    );
  });

  it('ends a run with that many hexes straight into the goal', () => {
    holds(
      fc.property(side, hex, (from, goal) => {
        const walk = new Walk(from, 99);
        walk.follow(stepsOf(from, cheapestRun({ ...ORIGIN, facing: from }, goal, perStep, 3)));
        expect([hexDistance(walk, goal), ...walk.path.slice(-3)]).toEqual([0, 'forward', 'forward', 'forward']);
      }),
    );
  });

  it('keeps a range by closing or opening', () => {
    expect(new Walk(0, 9).keepRange({ q: 0, r: -5 }, 0, 2).path).toEqual(['forward', 'forward', 'forward']);
    expect(hexDistance(new Walk(0, 9).keepRange({ q: 0, r: -1 }, 3, 4), { q: 0, r: -1 })).toBe(3);
  });
});

describe('the reach of a move', () => {
  it('is what trying every path finds, each at its least cost', () => {
    const best = {};
    const tryAll = (walk) => {
      const key = [walk.q, walk.r, walk.facing].join();
      best[key] = Math.max(best[key] ?? 0, walk.speed);
      for (const step of STEPS) {
        const next = walk.copy();
        if (next.take(step)) tryAll(next);
      }
    };
    tryAll(new Walk(0, 7, 4));
    delete best['0,0,0'];
    const reach = reachFrom(new Walk(0, 7, 4), STEPS);
    expect(Object.fromEntries(reach.map(({ q, r, facing, speed }) => [[q, r, facing].join(), speed]))).toEqual(best);
    for (const { q, r, facing, path } of reach) {
      const walk = new Walk(0, 7, 4);
      expect([walk.follow(path), walk.q, walk.r, walk.facing]).toEqual([true, q, r, facing]);
    }
  });
});
