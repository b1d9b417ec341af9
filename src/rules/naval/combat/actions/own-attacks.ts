import { personalActions } from '../../../core/people/personal-actions';
import { PEOPLE } from '../people-rules';
import { onTurn } from '../rounds';

const SHARED = personalActions(PEOPLE);

export const OWN_ATTACKS = {
  'cast-spell': onTurn(SHARED['cast-spell']),
  'personal-attack': onTurn(SHARED['personal-attack']),
};
