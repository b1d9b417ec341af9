import { narrator } from '../../../core/narrator';
import { fieldsOf } from '../../../core/shapes/shape';
import { skeletonOf } from '../../ship/crew';
import { modifierOf } from '../../ship/people';
import { muster, pilotOf } from '../../ship/state';
import { Casting } from '../attacks/attack.shapes';
import { NO_ENGINE } from '../attacks/shot';
import { cast, refuseCasting } from '../attacks/spell';
import { type BattleAction, refuseRally, targetOf } from '../battle';
import { isEvading, spendAdvantage } from '../firing';
import { markOf, orHull, refuseMark } from '../harm/hit';
import { speedInCombatFt } from '../moves/motion';
import { contestHelm } from '../takeover';
import { actorOf, refuseActor } from './personal';

const CASTING = fieldsOf(Casting).map(({ name }) => name as keyof Casting);

/** A character's own spell or shot, or a creature's attack. It may be cast on the caster's own ship. */
const castSpell: BattleAction = {
  takes: ['character', 'target', 'aim', 'targetWeapon', 'inCastle', 'useRally', ...CASTING],
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (target.out !== undefined || (battle.chasing && target.side !== ship.side)) {
      return {
        rule: 'Pre-combat positioning',
        message: `${target.name} is not in combat. Close, or name another ship.`,
        field: 'target',
      };
    }
    const mark = markOf(target, command, 'hull', ctx);
    const spent = ship.attacked
      ? { rule: 'Monsters in Combat', message: 'The creature has attacked. End the turn.' }
      : undefined;
    const busy = ship.design.body.monster ? spent : refuseActor(ship, command);
    return (
      busy ??
      refuseRally(ship, command) ??
      refuseMark(mark, command.targetWeapon, ctx) ??
      refuseCasting(mark, command, ctx)
    );
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const { person, index } = actorOf(ship, command);
    const { monster } = ship.design.body;
    if (monster) ship.attacked = true;
    else ship.acted.push(index);
    const text = `${monster ? ship.name : person.name} uses ${command.spell ?? 'an attack'} on ${target.name}.`;
    narrator(ctx, ship)?.add({ kind: 'spell', rule: 'Magic in space', text, target: target.key });
    const favoured = command.attackBonus !== undefined && spendAdvantage(ship, target, NO_ENGINE, command);
    const targetSpeedFt = speedInCombatFt(battle, target, ctx);
    const caster = { ship, level: person.level, favoured, hindered: isEvading(battle, ship), targetSpeedFt };
    cast(orHull(markOf(target, command, 'hull', ctx)), command, caster, ctx);
  },
};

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
    if (state.pilotState !== 'steering') {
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
      detail: `${ship.state.handlers} handle the ship.`,
    });
  },
};

/** What the book allows in its prose, beyond its lists of actions. */
export const DECK_ACTIONS = { 'cast-spell': castSpell, 'take-helm': takeHelm, 'assign-crew': assignCrew };
