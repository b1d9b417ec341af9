import type { AnyBook, AnyTypes } from '../../books/books';

export type Shot = AnyTypes['calculations']['attackOdds']['request'];

const MOST_TRIES = 60;

/** An ordinary hit, if one comes up. Its working names the bonus, armor class and threshold that the odds stand on. */
function sampleShot(book: AnyBook, shot: Shot) {
  const one = { ...shot, count: undefined };
  for (let nth = 1; ; nth++) {
    const attack = book.attack({ ...one, dice: { seed: `shot-${nth}` } });
    if (nth === MOST_TRIES || (attack.hit && !attack.critical)) return attack;
  }
}

export function explainedOdds(book: AnyBook, shot: Shot) {
  const odds = book.attackOdds(shot);
  const known = new Set(odds.trace?.map(({ text }) => text));
  return { ...odds, sample: sampleShot(book, shot).trace?.filter(({ text }) => !known.has(text)) ?? [] };
}
