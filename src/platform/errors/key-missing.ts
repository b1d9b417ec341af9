import { Problem } from '../../rules/core';

export const keyMissing = (): Problem =>
  new Problem('unauthorized', 'Send a key of this campaign as "Authorization: Bearer <key>".');
