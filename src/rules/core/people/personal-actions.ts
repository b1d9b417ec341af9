import type { Action, Candidate } from '../encounter/combat';
import { nearestEnemiesBy } from '../encounter/targets';
import { narrator } from '../narrator';
import { bestOf } from '../numbers';
import { oneOf } from '../problem';
import { castSpell, refuseSpell } from '../spells/cast';
import { spellAttackOf, spellsOffered } from '../spells/spell-figures';
import { actorOf, refuseActor, refuseAim } from './aiming';
import type { CrewedShip, PeopleEngine, PeopleRules, Scene } from './people-rules';
import { DECLARED_FIGURES } from './people.shapes';
import { damagePartsOf } from './person';
import { meanDamage, type PersonalAttack, weaponsOf } from './personal-attack';
import { Strikes, targetsOf } from './strikes';
import { canAct, charactersOf, type Member } from './vitals';

const AIMING = ['character', 'target', 'targets', 'targetCharacter'];
const RULE = 'personal-attacks';

/** A weapon by its name, or the declared figures, or else the hardest-hitting weapon that reaches. */
function weaponIn<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  scene: Scene<E>,
  actor: Member,
): PersonalAttack | undefined {
  const { battle, ship, command } = scene;
  const { weapon, damage, damageDice, attackBonus } = command;
  const weapons = weaponsOf(actor.person);
  const names = weapons.map(({ name }) => name);
  const feet = rules.distanceFt(battle, ship, targetsOf(rules, scene)[0] ?? ship);
  const usual =
    weapon === undefined
      ? bestOf(weapons, (one) => (one.reachFt >= feet ? meanDamage(one) * one.count : -1 / (1 + one.reachFt)))
      : weapons[names.indexOf(oneOf('attack', weapon, names, '/weapon'))];
  if (!usual) return undefined;
  const given = (damage ?? []).map(({ amount, type }) => ({ dice: { count: 0, sides: 1, bonus: amount }, type }));
  const declared = [...damagePartsOf(damageDice, '/damageDice'), ...given];
  const own = declared.length > 0 && { damage: declared, count: 1 };
  return { ...usual, ...own, attackBonus: attackBonus ?? usual.attackBonus };
}

/** The two actions of a person's own: `cast-spell` and `personal-attack`. `spellFields` are the book's own, for spells alone. */
export function personalActions<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  spellFields: PeopleRules<E>['takes'] = [],
) {
  const aims = rules.takes.includes('aim');

  function* aimed(battle: E['battle'], ship: E['ship'], label: string, attack: PersonalAttack, fields: object) {
    const distanceFt = (a: CrewedShip, b: CrewedShip) => rules.distanceFt(battle, a, b);
    const hitsHull = attack.spell && (!attack.spell.creaturesOnly || rules.shipsAreCreatures);
    for (const enemy of nearestEnemiesBy<CrewedShip>(battle, ship, distanceFt)) {
      if (distanceFt(ship, enemy) > attack.reachFt) break;
      const { key: target, name } = enemy;
      const hasDeck = rules.deckOf(enemy) !== undefined;
      if (hitsHull || !hasDeck) yield { ...fields, label: `${label} at ${name}`, target };
      if (hasDeck && (aims || !hitsHull))
        yield { ...fields, label: `${label} at ${name}'s crew`, target, aim: aims ? 'crew' : undefined };
    }
  }

  const ready = (ship: E['ship']) => charactersOf(ship).filter(({ vitals }) => canAct(vitals));

  const cast: Action<E> = {
    takes: [...AIMING, 'spell', 'slotLevel', ...DECLARED_FIGURES, ...rules.takes, ...spellFields] as Action<E>['takes'],
    *candidates(battle, ship, ctx) {
      for (const { person } of ready(ship)) {
        for (const spell of spellsOffered(person, ctx)) {
          const fields = { character: person.key, spell: spell.id };
          const label = `${person.name} casts ${spell.name}`;
          if (spell.healing) {
            for (const patient of charactersOf(ship).filter((one) => one.vitals.hp < one.person.maxHp)) {
              const { key: targetCharacter, name } = patient.person;
              yield { ...fields, label: `${label} on ${name}`, targetCharacter } as Candidate<E>;
            }
          } else if (spell.onWeaponHit) yield { ...fields, label } as Candidate<E>;
          else if (!spell.indirect && (spell.damage ?? spell.inflicts))
            yield* aimed(battle, ship, label, spellAttackOf(spell, person), fields) as Iterable<Candidate<E>>;
        }
      }
    },
    refuse: (battle, ship, command, ctx) => refuseSpell(rules, { battle, ship, command, ctx }),
    apply: (battle, ship, command, ctx) => castSpell(rules, { battle, ship, command, ctx }),
  };

  const attack: Action<E> = {
    takes: [...AIMING, 'weapon', 'damage', 'damageDice', 'attackBonus', ...rules.takes] as Action<E>['takes'],
    *candidates(battle, ship) {
      for (const { person } of ready(ship)) {
        for (const weapon of weaponsOf(person)) {
          const fields = { character: person.key, weapon: weapon.name };
          yield* aimed(battle, ship, `${person.name}: ${weapon.name}`, weapon, fields) as Iterable<Candidate<E>>;
        }
      }
    },
    refuse(battle, ship, command, ctx) {
      const scene = { battle, ship, command, ctx };
      const actor = actorOf(rules, scene);
      const weapon = weaponIn(rules, scene, actor);
      if (weapon) return refuseActor(rules, scene, actor) ?? refuseAim(rules, scene, weapon);
      return {
        rule: RULE,
        message: `${actor.person.name} has no attacks. Name another character.`,
        field: 'character',
      };
    },
    apply(battle, ship, command, ctx) {
      const scene = { battle, ship, command, ctx };
      const actor = actorOf(rules, scene);
      const weapon = weaponIn(rules, scene, actor);
      const targets = targetsOf(rules, scene);
      if (!weapon) return;
      rules.spendAction(scene, actor.index);
      const text = `${actor.person.name} of ${ship.name} attacks with ${weapon.name}.`;
      narrator(ctx, ship)?.add({ kind: 'personal-attack', rule: RULE, text, target: targets[0]?.key });
      new Strikes(rules, scene, actor, weapon).at(targets);
    },
  };

  return { 'cast-spell': cast, 'personal-attack': attack };
}

export type OwnActions<E extends PeopleEngine> = Readonly<Record<'cast-spell' | 'personal-attack', Action<E>>>;

/** The uses of the `spells` and `attacks` that characters list, legal or not. Healing is only for the fallen. */
export function* listedCommands<E extends PeopleEngine>(
  actions: OwnActions<E>,
  battle: E['battle'],
  ship: E['ship'],
  ctx: E['ctx'],
): Iterable<E['command'] & { action: keyof OwnActions<E> }> {
  for (const [action, list] of [
    ['cast-spell', 'spells'],
    ['personal-attack', 'attacks'],
  ] as const) {
    if (!ship.design.people.some(({ character }) => character[list])) continue;
    const members = charactersOf(ship);
    const memberOf = (key?: string) => members.find(({ person }) => person.key === key);
    for (const { label: _label, ...fields } of actions[action].candidates?.(battle, ship, ctx) ?? []) {
      const command = { ...fields, ship: ship.key, action } as E['command'] & { action: typeof action };
      const actor = memberOf(command.character);
      const patient = memberOf(command.targetCharacter);
      const isWasted = patient ? patient.vitals.hp > 0 : command.target === undefined && actor?.vitals.sustained;
      if (actor?.person.character[list] && !isWasted) yield command;
    }
  }
}

/** For an autopilot: the first of `listedCommands` that is legal. */
export function personalCommand<E extends PeopleEngine>(
  actions: OwnActions<E>,
  battle: E['battle'],
  ship: E['ship'],
  ctx: E['ctx'],
): E['command'] | undefined {
  for (const command of listedCommands(actions, battle, ship, ctx))
    if (!actions[command.action].refuse?.(battle, ship, command, ctx)) return command;
  return undefined;
}
