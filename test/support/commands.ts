/** Commands for the ships whose keys are `a` and `b`. */
export const a = (action, fields = {}) => ({ ship: 'a', action, ...fields });
export const b = (action, fields = {}) => ({ ship: 'b', action, ...fields });

/** Both ships end their turns, this many times. */
export const idleRounds = (count) => Array.from({ length: count }, () => [a('end-turn'), b('end-turn')]).flat();
