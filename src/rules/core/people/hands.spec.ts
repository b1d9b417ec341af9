import fc from 'fast-check';
import { sumOf } from '../numbers';
import { woundHands } from './hands';

describe("hands' wounds", () => {
  it('are kept, so that light blows fell a hand in the end', () => {
    const wounds: number[] = [];
    const strike = () => woundHands(wounds, { standing: 5, hp: 11 }, [4]);
    expect([strike(), strike(), [...wounds], strike(), wounds]).toEqual([0, 0, [3], 1, []]);
  });

  it('never cost more hit points than the blows deal', () => {
    fc.assert(
      fc.property(fc.array(fc.array(fc.nat(15), { maxLength: 12 })), (volleys) => {
        const [hands, wounds] = [{ standing: 10, hp: 11 }, [] as number[]];
        for (const blows of volleys) hands.standing -= woundHands(wounds, hands, blows);
        const left = (hands.standing - wounds.length) * 11 + sumOf(wounds, (hp) => hp);
        expect(wounds.length).toBeLessThanOrEqual(hands.standing);
        expect(110 - left).toBeLessThanOrEqual(sumOf(volleys.flat(), (blow) => blow));
      }),
      { seed: 1 },
    );
  });
});
