import type { Duty } from '../../core/catalog/duties';

export const TURN_HEADING = "On your ship's initiative each round";

// prettier-ignore
export const DUTIES: Duty[] = [
  ['move', ['helm'], ['close', 'back-off', 'hold', 'come-alongside', 'fend-off', 'break-away', 'evade', 'make-way', 'uncontrolled']],
  ['attack', ['helm'], ['ram', 'broadside']],
  ['attack', ['guns'], ['skyship-siege-engine-attacks', 'skyship-archery-attacks', 'incendiary-attack', 'skyship-ready-action']],
  ['boarding', ['helm'], ['grapple']],
  ['boarding', ['captain', 'deck'], ['board']],
  ['crew', ['captain', 'guns'], ['brace-for-impact', 'assign-crew']],
  ['personal', ['captain', 'deck'], ['bloodthirsty-ballad', 'boost-morale', 'hustle-crews', 'look-alive', 'mock-enemies', 'rally', 'recon-target', 'sea-chanty']],
  ['personal', ['helm', 'deck'], ['increase-sailing-speed', 'navigation-check', 'rigging-adjustment']],
  ['personal', ['guns', 'deck'], ['load-aim-fire', 'repair-siege-engine', 'spot-weakness', 'weapons-check']],
  ['personal', ['deck'], ['damage-control-check', 'healing-the-wounded', 'reinforce-hull', 'repair-hull-damage', 'repair-sail-rigging-damage']],
  ['personal', ['guns', 'deck'], ['personal-attack']],
  ['personal', ['captain', 'helm', 'deck'], ['take-helm']],
  ['magic', ['deck'], ['cast-spell']],
  ['leave', ['captain'], ['surrender']],
];
