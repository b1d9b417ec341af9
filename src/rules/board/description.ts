import { inWords } from '../core/ids';
import { listed } from '../core/words';
import type { MapShip, MapState, Piece } from './pieces';
import { figure, shortened } from './svg/text';

const MOST_CONDITIONS = 12;

const brief = (text: string): string => shortened(text, 1, 200);
const lower = (id: string): string => inWords(brief(id)).toLowerCase();

export const hitPointsOf = ({ hp, maxHp }: MapShip): string | undefined =>
  hp === undefined ? undefined : `${figure(hp)}${maxHp === undefined ? '' : `/${figure(maxHp)}`} hp`;

/** Why it is out, or what ails it. */
export function plightOf({ out, capturedBy, conditions }: MapShip): string {
  if (out) return capturedBy ? `${lower(out)}, held by ${brief(capturedBy)}` : lower(out);
  return conditions.slice(0, MOST_CONDITIONS).map(lower).join(', ');
}

export function describeShip({ ship, number }: Piece): string {
  const facts = [brief(ship.side), hitPointsOf(ship), plightOf(ship)].filter(Boolean);
  return `${number}. ${brief(ship.name)} (${facts.join(', ')})`;
}

/** Who has won, or who must act. */
export function headlineOf({ outcome, pending }: MapState, pieces: readonly Piece[]): string {
  if (outcome) return `${outcome.winner ? `Victory for ${brief(outcome.winner)}` : 'A draw'}: ${lower(outcome.reason)}`;
  const names = pieces.filter(({ awaited }) => awaited).map(({ ship }) => brief(ship.name));
  if (names.length === 0) return '';
  return `${names.length > 3 ? `${names.length} ships` : listed(names)} to ${pending ? 'react' : 'act'}`;
}
