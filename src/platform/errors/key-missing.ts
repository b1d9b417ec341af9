import { Problem } from '../../rules/core/problem';

export const keyMissing = (): Problem =>
  new Problem('unauthorized', 'Send a key of this campaign as "Authorization: Bearer <key>".');
