import type { Figure } from '../ships/figures';

export const LONGEST_PROSE = 20_000;

const NUMBER = String.raw`\d(?:[\d,./]{0,14}\d)?[¼-¾]?|[¼-¾]`;
const UNIT = String.raw`[cgsep]p|tons?|lbs?|mph|miles per hour|ft|feet`;

const labelled = (labels: string): RegExp =>
  new RegExp(
    String.raw`(?:^|[,;.] )\s{0,9}(?:${labels})(?: \(\w+\))?[:.\s]{1,9}((?:${NUMBER})(?: ?(?:${UNIT})\b)?)`,
    'im',
  );

const countOf = (noun: string): RegExp => new RegExp(String.raw`\b(\d{1,5}) ${noun}\b`, 'i');

const PHRASES: readonly [Figure, RegExp][] = [
  ['ac', labelled('AC|Armou?r Class')],
  ['hp', labelled('HP|Hit Points')],
  ['damageThreshold', labelled('DT|Damage Threshold')],
  ['cargoTons', labelled('Cargo|Cargo Capacity')],
  ['crewMin', labelled('Crew|Minimum Crew')],
  ['crewMin', countOf('crew')],
  ['passengers', labelled('Passengers')],
  ['passengers', countOf('passengers?')],
  ['costGp', labelled('Cost|Price')],
  ['speedMph', labelled('Speed|Travel Pace')],
  ['lengthFt', labelled('Keel|Length')],
  ['beamFt', labelled('Beam|Width')],
];

/** Figures such as "Crew: 10" or "20 passengers", each as it is written. */
export const figuresInProse = (prose: string): [Figure, string][] =>
  PHRASES.flatMap(([figure, phrase]): [Figure, string][] => {
    const [, text] = phrase.exec(prose) ?? [];
    return text === undefined ? [] : [[figure, text]];
  });

export const diceIn = (text = ''): string | undefined => /\b[1-9]\d?d[1-9]\d?\b/.exec(text)?.[0];
