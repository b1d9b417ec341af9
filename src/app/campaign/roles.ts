export const ROLE_NAMES = { gm: 'Game master', player: 'Player', viewer: 'Spectator' };
