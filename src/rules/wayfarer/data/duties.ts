import type { Duty } from '../../core/catalog/duties';

export const TURN_HEADING = 'Ship Combat';

// prettier-ignore
export const DUTIES: Duty[] = [
  ['move', ['helm'], ['move', 'stunt', 'tactical-regroup', 'barrel-roll', 'turn-in-place', 'catch-the-wind', 'break-free']],
  ['attack', ['helm'], ['ramming', 'shearing-or-claws']],
  ['attack', ['guns'], ['fire', 'fire-at-will']],
  ['crew', ['guns'], ['load', 'aim', 'set-up']],
  ['crew', ['guns', 'deck'], ['train-aim']],
  ['crew', ['captain', 'deck'], ['spyglass', 'hail', 'help', 'use-item']],
  ['crew', ['deck'], ['quick-fix', 'rush-job', 'nail-down', 'bracing', 'wavy', 'fortunate-cookies', 'hearty-noodles', 'antitoxin', 'mass-stabilize', 'clear', 'repair-helm']],
  ['crew', ['captain', 'helm'], ['hasten', 'phase', 'camouflage']],
  ['boarding', ['helm'], ['escape-grapple', 'release-grapple']],
  ['boarding', ['captain', 'deck'], ['board']],
  ['magic', ['helm', 'deck'], ['cast', 'powercast', 'direct-spell']],
  ['magic', ['deck'], ['cast-spell']],
  ['personal', ['guns', 'deck'], ['personal-attack']],
  ['personal', ['captain', 'helm', 'deck'], ['take-helm', 'steady-nerves', 'empowered-crew']],
  ['leave', ['captain', 'helm'], ['flee']],
  ['leave', ['captain'], ['surrender']],
];
