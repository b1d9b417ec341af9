/** The engine sees the first six for itself, and a spell's kills. The game master reports the rest. */
export const MORALE_TRIGGERS = [
  'critical-hit',
  'low-hit-points',
  'quarter-of-crew-lost',
  'half-of-crew-lost',
  'slain-after-half',
  'surprised',
  'slain-by-magic',
  'superior-force',
  'officers-gone',
  'cannot-harm-enemy',
  'heroic-task',
  'bribe',
  'covering-retreat',
  'asked-to-spend-charges',
  'offered-surrender',
  'cannot-escape',
  'captain-slain',
] as const;
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number];
