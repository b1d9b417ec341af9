import type { Duty } from '../../core/catalog/duties';
import { HEADINGS } from './headings';

export const TURN_HEADING = HEADINGS.movement;

// prettier-ignore
export const DUTIES: Duty[] = [
  ['move', ['helm'], ['upper-hand', 'full-ahead', 'hard-to-port', 'hard-to-starboard', 'heave-to', 'make-way', 'stay-the-course', 'full-astern', 'uncontrolled']],
  ['attack', ['helm'], ['ram', 'shear']],
  ['attack', ['guns'], ['attack', 'broadside']],
  ['boarding', ['captain', 'helm', 'deck'], ['grapple', 'break-grapple']],
  ['boarding', ['captain', 'deck'], ['board']],
  ['crew', ['captain', 'deck'], ['extinguish', 'help']],
  ['personal', ['captain', 'helm', 'deck'], ['take-control']],
  ['personal', ['guns', 'deck'], ['personal-attack']],
  ['magic', ['deck'], ['cast-spell']],
  ['leave', ['captain', 'helm'], ['withdraw']],
  ['leave', ['captain'], ['surrender']],
];
