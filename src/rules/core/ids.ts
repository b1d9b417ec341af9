import { distance } from 'fastest-levenshtein';

const MOST_SUGGESTIONS = 5;

/** What is left of a name once letter case, accents, spaces and punctuation are set aside. */
export const looseKey = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ʼ/gu, '');

/** `light-ballista` and `lightBallista` both read "Light ballista". */
export function inWords(id: string): string {
  const words = id.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export const camelCase = (id: string): string => id.replace(/[- ](.)/g, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (id: string): string => camelCase(`-${id}`);

/** The candidates that look most like a misspelt or shortened id, best first. */
export function nearIds(given: string, candidates: readonly string[]): string[] {
  const key = looseKey(given);
  const tolerance = Math.max(2, Math.floor(key.length / 3));
  const isPart = (part: string, whole: string) => part.length >= 3 && whole.includes(part);
  return candidates
    .map((id) => ({ id, other: looseKey(id) }))
    .map(({ id, other }) => ({ id, gap: distance(key, other), related: isPart(key, other) || isPart(other, key) }))
    .filter(({ gap, related }) => related || gap <= tolerance)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ id }) => id);
}
