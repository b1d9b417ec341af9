import { bestOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { listed } from '../../core/words';
import { type AirshipHelm, HELM_SKILLS, type HelmSkill } from '../data/shapes';
import type { AirshipPilot } from './ship.shapes';

export interface Helmsman {
  skill: HelmSkill;
  /** In that skill, before the ship's damage. */
  bonus: number;
  /** An aimed shot is dodged with navigation, whatever steers the ship. */
  navigation: number;
}

export function helmsmanOf(
  { checkBonus = 0, skillBonuses = {}, helmSkill }: AirshipPilot,
  helm: AirshipHelm,
  path: string,
): Helmsman {
  const allowed = helm.helmSkills ?? HELM_SKILLS;
  if (helmSkill && !allowed.includes(helmSkill)) {
    throw notAllowed('helm-skills', `${helm.name} is steered with ${listed(allowed, 'or')}, not ${helmSkill}.`, path);
  }
  const { navigation = checkBonus, persuasion, intimidation, sleightOfHand } = skillBonuses;
  const bonuses = { navigation, persuasion, intimidation, 'sleight-of-hand': sleightOfHand };
  const skill = helmSkill ?? bestOf(allowed, (one) => bonuses[one] ?? -Infinity) ?? 'navigation';
  return { skill, bonus: bonuses[skill] ?? checkBonus, navigation };
}
