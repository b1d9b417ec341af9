import type { Duty } from '../../core/catalog/duties';

export const TURN_HEADING = 'The Turn Sequence and Initiative';

export const DUTIES: Duty[] = [
  ['move', ['helm'], ['move', 'boost', 'announce-ram', 'pull-free']],
  ['attack', ['helm'], ['ram', 'shear', 'crash']],
  ['attack', ['guns'], ['fire']],
  ['boarding', ['captain', 'deck'], ['grapple', 'board', 'ready-boarders', 'cut-grapples', 'release-ram']],
  ['crew', ['captain', 'guns'], ['assign-crew', 'hold-fire', 'fire-at-will']],
  ['crew', ['captain', 'deck'], ['fight-fire']],
  ['magic', ['deck'], ['cast-spell']],
  ['personal', ['guns', 'deck'], ['personal-attack']],
  ['personal', ['captain', 'guns', 'deck'], ['lend-hand']],
  ['leave', ['captain', 'helm'], ['escape']],
  ['leave', ['captain'], ['surrender']],
  ['game-master', [], ['break-link', 'test-morale']],
];
