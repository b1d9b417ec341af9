import { surrenderAction } from '../../../core/encounter/table-actions';
import type { ShipAction, WayfarerEngine } from '../engine';
import { retire } from '../hits/casualties';
import { endTurn } from '../rounds';
import { cast } from '../spells/cast';
import { directSpell } from '../spells/direct-spell';
import { powercast } from '../spells/powercasting';
import { adjust } from './adjust';
import { board, escapeGrapple, releaseGrapple, resolveBoarding } from './close-quarters';
import { bracing, nailDown, quickFix, rushJob, wavy } from './engineering';
import { fireAtWill } from './fire-at-will';
import { fire } from './firing';
import { camouflage, clear, empoweredCrew, hasten, help, massStabilize, phase } from './general';
import { repairHelm, steadyNerves, takeHelm } from './helm';
import { useItem } from './items';
import { antitoxin, fortunateCookies, heartyNoodles } from './kitchen';
import { aim, load, setUp } from './loading';
import { flee, move } from './movement';
import { hail, spyglass, trainAim } from './navigation';
import { PERSONAL_ACTIONS } from './people-rules';
import { ramming, shearingOrClaws } from './ramming';
import { STUNT_ACTIONS } from './stunts';

const giveUp = surrenderAction<WayfarerEngine>('boarding');

const surrender: ShipAction = {
  takes: [],
  apply(battle, ship, command, ctx) {
    giveUp.apply(battle, ship, command, ctx);
    retire(battle, ship, 'surrendered', 'boarding', ctx);
  },
};

/** In the order that `options` offers them. */
export const BATTLE_ACTIONS: Readonly<Record<string, ShipAction>> = {
  fire,
  'fire-at-will': fireAtWill,
  load,
  aim,
  'set-up': setUp,
  ramming,
  'shearing-or-claws': shearingOrClaws,
  move,
  'end-turn': endTurn,
  ...STUNT_ACTIONS,
  'quick-fix': quickFix,
  'rush-job': rushJob,
  'nail-down': nailDown,
  bracing,
  wavy,
  'train-aim': trainAim,
  spyglass,
  hail,
  'fortunate-cookies': fortunateCookies,
  'hearty-noodles': heartyNoodles,
  antitoxin,
  help,
  'mass-stabilize': massStabilize,
  clear,
  cast,
  powercast,
  'direct-spell': directSpell,
  ...PERSONAL_ACTIONS,
  hasten,
  'steady-nerves': steadyNerves,
  'use-item': useItem,
  'empowered-crew': empoweredCrew,
  phase,
  camouflage,
  'take-helm': takeHelm,
  'repair-helm': repairHelm,
  'escape-grapple': escapeGrapple,
  'release-grapple': releaseGrapple,
  board,
  flee,
  surrender,
  'resolve-boarding': resolveBoarding,
  adjust,
};
