import type { Duty } from '../../core/catalog/duties';
import { HEADINGS } from './headings';

export const TURN_HEADING = HEADINGS.actions;

export const DUTIES: Duty[] = [
  ['move', ['helm'], ['close-in', 'gain-distance', 'evade']],
  ['attack', ['helm'], ['attack', 'ram']],
  ['attack', ['guns'], ['aimed-shot']],
  ['attack', ['captain', 'guns'], ['volley']],
  ['crew', ['captain', 'guns'], ['hold-fire']],
  ['boarding', ['captain', 'deck'], ['board', 'tether']],
  ['personal', ['captain', 'helm', 'deck'], ['recover']],
  ['personal', ['guns', 'deck'], ['personal-attack']],
  ['magic', ['deck'], ['cast-spell']],
  ['leave', ['captain'], ['surrender']],
  ['game-master', [], ['destroy-ram', 'task-check']],
];
