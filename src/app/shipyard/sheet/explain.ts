import type { FormField } from 'skyhelm-rules/forms';
import type { TraceLine } from '../../compendium/working';
import { nameAndUnit } from '../../forms/labels';

/** The words by which the working speaks of a figure, where they are not those of its label. */
const WORDS: Record<string, RegExp> = {
  hp: /hit points|hull points|\bhp\b/i,
  ac: /\bAC\b/,
  cargoTons: /cargo|hold/i,
  crewCount: /crew|sailors/i,
  shipRatingMax: /\bSR\b/,
  maneuverabilityPoints: /\bMP\b/,
  casterLevel: /level/i,
  helmRating: /rating/i,
  maneuverBonus: /maneuver|steers/i,
  riggingHp: /sails|rigging/i,
  totalGp: /cost|price|total/i,
};
const VAGUE = new Set(['bonus', 'most', 'least', 'base', 'damage', 'hit', 'points', 'max', 'per', 'now']);

function wordsFor(field: FormField): RegExp {
  if (field.name.includes('Speed')) return /speed|mph|\bft\b|feet/i;
  const words = nameAndUnit(field)[0].toLowerCase().split(' ');
  const stems = words.filter((word) => !VAGUE.has(word)).map((word) => word.slice(0, 6));
  return WORDS[field.name] ?? new RegExp(`\\b(${stems.join('|') || field.name})`, 'i');
}

/** The lines of the working that arrive at a figure: those that speak of it and give its value. */
export function linesAbout(field: FormField, value: unknown, trace: readonly TraceLine[]): TraceLine[] {
  const words = wordsFor(field);
  const about = trace.filter(({ text }) => words.test(text));
  if (typeof value !== 'number' || field.name === 'totalGp') return about;
  return about.filter(({ text }) => text.match(/\d+(\.\d+)?/g)?.includes(String(Math.abs(value))));
}
