import { narrator } from '../../../core/narrator';
import { modifierOf } from '../../../core/people/person';
import { personalActions } from '../../../core/people/personal-actions';
import { skeletonOf } from '../../ship/crew';
import { muster, pilotOf } from '../../ship/state';
import { type BattleAction, hasFallenPilot } from '../battle';
import { PEOPLE } from '../people-rules';
import { contestHelm } from '../takeover';
import { actorOf, refuseActor } from './personal';

/** A character's own spell or weapon, or a creature's attack. */
export const OWN_ATTACKS = personalActions(PEOPLE, [
  'casterLevel',
  'ongoingDamage',
  'startsFires',
  'anchored',
  'collides',
  'inVacuum',
]);

const takeHelm: BattleAction = {
  takes: ['character'],
  candidates: (_battle, { design, state }) =>
    state.pilotState === 'steering'
      ? []
      : design.people.map(({ key, name }) => ({ label: `${name}: take the helm`, character: key })),
  refuse(_battle, ship, command) {
    const { person, index } = actorOf(ship, command);
    if (person.spellcaster && index !== ship.state.pilot) return refuseActor(ship, command);
    return { rule: 'Pilots', message: 'Name a spellcaster other than the pilot.', field: 'character' };
  },
  apply(_battle, ship, command, ctx) {
    const { person, index } = actorOf(ship, command);
    const { state } = ship;
    ship.acted.push(index);
    if (state.pilotState !== 'steering' && !hasFallenPilot(ship)) {
      if (!contestHelm(ship, modifierOf(person, 'cha'), modifierOf(pilotOf(ship), 'cha'), ctx)) return;
      ship.helpless.push(state.pilot);
    }
    state.pilot = index;
    state.pilotState = 'steering';
    narrator(ctx, ship)?.add({
      kind: 'take-helm',
      rule: 'Activating a Helm',
      text: `${person.name} now pilots ${ship.name}.`,
    });
  },
};

const assignCrew: BattleAction = {
  takes: ['handlers'],
  *candidates(_battle, { design, state }) {
    const { crewMin } = design.body;
    if (state.handlersWanted < crewMin) yield { label: 'Man the sails in full', handlers: crewMin };
    else if (state.handlersWanted > skeletonOf(crewMin))
      yield { label: 'Leave a skeleton crew at the sails', handlers: skeletonOf(crewMin) };
  },
  refuse(_battle, ship, { handlers }) {
    const rule = 'The Skyship Crew';
    if (handlers === undefined)
      return { rule, message: 'Say how many handle the ship, as handlers.', field: 'handlers' };
    return ship.attacked || ship.move
      ? { rule, message: 'Sailors change posts before the move and attacks. Do it next turn.' }
      : undefined;
  },
  apply(_battle, ship, { handlers = 0 }, ctx) {
    ship.state.handlersWanted = handlers;
    muster(ship.design, ship.state);
    narrator(ctx, ship)?.add({
      kind: 'assign-crew',
      rule: 'The Skyship Crew',
      text: `${ship.name}'s sailors change posts.`,
      detail: `That leaves ${ship.state.handlers || 'nobody'} at the sails.`,
    });
  },
};

/** What the book allows in its prose, beyond its lists of actions. */
export const DECK_ACTIONS = { ...OWN_ATTACKS, 'take-helm': takeHelm, 'assign-crew': assignCrew };
