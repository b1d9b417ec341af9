import type { Ability } from '../../../core/catalog/figures';
import { reveal } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { modifierOf } from '../../../core/people/person';
import { isDying, memberNamed } from '../../../core/people/vitals';
import { stabilize } from '../../../core/people/wounds';
import { oneOf } from '../../../core/problem';
import { counted } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { survivors } from '../../ship/crew';
import type { SiegeEngine } from '../../ship/design';
import { type Person } from '../../ship/people';
import { engineAt, muster } from '../../ship/state';
import { NO_ENGINE } from '../attacks/shot';
import { COMBAT_RANGE_FT, rangeFt, refuseTarget, type SkyshipsBattle, type SkyshipsShip, targetOf } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { enginesNamed, isReady } from '../firing';
import { regainHull } from '../harm/damage';
import { FIRES } from '../harm/fire';

const MOST_BRACING = 4;
const TEN_MINUTES = 100;

export interface Attempt {
  battle: SkyshipsBattle;
  ship: SkyshipsShip;
  person: Person;
  command: SkyshipsCommand;
  ctx: SkyshipsContext;
}

export interface PersonalEffect {
  takes?: readonly (keyof SkyshipsCommand)[];
  refuse?(attempt: Attempt): Refusal | undefined;
  /** Runs on a success, and says what came of it. */
  apply(attempt: Attempt): string;
}

const unless = (holds: unknown, message: string, rule = 'Personal Actions'): Refusal | undefined =>
  holds ? undefined : { rule, message };

const positiveModifier = (person: Person, ability: Ability): number => Math.max(0, modifierOf(person, ability));

const enemyOf = ({ battle, ship, command }: Attempt): SkyshipsShip => targetOf(battle, ship, command);

const onEnemy = (apply: (enemy: SkyshipsShip, attempt: Attempt) => string): PersonalEffect => ({
  takes: ['target'],
  refuse: (attempt) => refuseTarget(attempt.ship, enemyOf(attempt)),
  apply: (attempt) => apply(enemyOf(attempt), attempt),
});

const helpsCheck = (bonusOf: (person: Person) => number): PersonalEffect => ({
  apply({ ship, person }) {
    ship.checkBonus += bonusOf(person);
    return `Maneuver checks gain ${bonusOf(person)} this round.`;
  },
});

type EngineTest = (ship: SkyshipsShip, engine: SiegeEngine) => boolean;

const damaged: EngineTest = (ship, { index, hp }) =>
  engineAt(ship.state, index).hp < hp || engineAt(ship.state, index).disabled;

const engineOf = ({ ship, command, ctx }: Attempt, fits: EngineTest): SiegeEngine | undefined =>
  enginesNamed(ship, command.weapon, ctx).find((engine) => fits(ship, engine));

const onEngine = (
  fits: EngineTest,
  lacking: string,
  apply: (engine: SiegeEngine, attempt: Attempt) => string,
): PersonalEffect => ({
  takes: ['weapon'],
  refuse: (attempt) => unless(engineOf(attempt, fits), `No such engine is ${lacking}. Choose another action.`),
  apply(attempt) {
    const engine = engineOf(attempt, fits);
    return engine ? apply(engine, attempt) : '';
  },
});

const fireIn = ({ ship, command }: Attempt) =>
  FIRES.find(({ part, field }) => part === command.aim && ship.state[field]);

const woundOf = ({ design, state }: SkyshipsShip): number => survivors(design.crew, state.crewDamage).wound;

export const PERSONAL_EFFECTS: Record<string, PersonalEffect> = {
  'bloodthirsty-ballad': {
    apply({ ship }) {
      ship.state.ballad = 1;
      return 'The crew has +1 to hit and +1 AC.';
    },
  },
  'boost-morale': { apply: ({ ship }) => `The crew is now level ${++ship.state.crewLevel}.` },
  'damage-control-check': {
    takes: ['aim'],
    refuse: (attempt) =>
      unless(
        attempt.command.aim === undefined || fireIn(attempt),
        'No fire began in that part. Leave aim out for temporary points.',
      ),
    apply(attempt) {
      const { state } = attempt.ship;
      const fire = fireIn(attempt);
      if (fire) state[fire.field] = undefined;
      else state.damageControl = Math.max(state.damageControl, 2 * positiveModifier(attempt.person, 'wis'));
      return fire
        ? `The fire in the ${fire.part} is out.`
        : `Damage control stands at ${state.damageControl} temporary points.`;
    },
  },
  'healing-the-wounded': {
    takes: ['patient'],
    refuse({ ship, command: { patient } }) {
      if (patient !== undefined)
        oneOf(
          'character',
          patient,
          ship.design.people.map(({ key }) => key),
          '/patient',
        );
      return unless(
        patient ?? woundOf(ship),
        'None of the crew is wounded, and the fallen cannot be healed. Choose another action.',
        'battle-repairs',
      );
    },
    apply({ ship, command, ctx }) {
      if (command.patient !== undefined) {
        const { vitals } = memberNamed(ship, command.patient, '/patient');
        if (isDying(vitals)) stabilize(vitals);
        return `${command.patient} is ${vitals.dead ? 'past help' : 'stable'}.`;
      }
      const healed = Math.min(woundOf(ship), ctx.dice.sum(1, 8, 'healing'));
      ship.state.crewDamage -= healed;
      return `The wounded regain ${healed}.`;
    },
  },
  'hustle-crews': {
    refuse: ({ ship }) =>
      unless(
        ship.state.engines.some(({ wait }) => wait > 0),
        'No engine is being loaded. Choose another action.',
      ),
    apply({ ship }) {
      for (const engine of ship.state.engines) engine.wait = Math.max(0, engine.wait - 1);
      return 'Each engine is loaded a round sooner.';
    },
  },
  'increase-sailing-speed': {
    apply({ battle, ship }) {
      ship.fasterUntil = battle.clock + TEN_MINUTES;
      return 'Sailing speed gains 1 mph for 10 minutes.';
    },
  },
  'load-aim-fire': onEngine(isReady, 'ready to fire', ({ key, index }, { ship }) => {
    engineAt(ship.state, index).attackBonus += 2;
    return `${key} has +2 to hit.`;
  }),
  'look-alive': helpsCheck(() => 2),
  'mock-enemies': {
    ...onEnemy(({ state, name }) => {
      state.crewLevel = Math.max(0, state.crewLevel - 1);
      return `${name}'s crew loses a level.`;
    }),
    refuse(attempt) {
      const { battle, ship } = attempt;
      const enemy = enemyOf(attempt);
      return (
        refuseTarget(ship, enemy) ??
        unless(
          !battle.chasing && rangeFt(battle, ship, enemy) <= COMBAT_RANGE_FT,
          'The enemy cannot hear from outside the bubble. Close to 600 feet.',
        ) ??
        unless(!ship.state.smoke && !enemy.state.smoke, 'The enemy cannot see through the smoke. Wait until it clears.')
      );
    },
  },
  'navigation-check': {
    apply({ ship, person }) {
      ship.speedBonusMph += positiveModifier(person, 'int');
      return `Sailing speed gains ${positiveModifier(person, 'int')} mph this round.`;
    },
  },
  rally: {
    apply({ ship }) {
      ship.rally = true;
      return 'A later command may send useRally for advantage.';
    },
  },
  'recon-target': onEnemy((enemy, { ship }) => {
    reveal(enemy, ship.side);
    return `${enemy.name}'s figures are now known.`;
  }),
  'reinforce-hull': {
    refuse: ({ ship }) =>
      unless(
        ship.state.bracing < MOST_BRACING,
        'The hull has all the bracing that it can take. Choose another action.',
        'temporary-points',
      ),
    apply({ ship: { state }, ctx }) {
      state.bracing = Math.min(MOST_BRACING, state.bracing + ctx.dice.sum(1, 4, 'temporary hull points'));
      return `Bracing stands at ${state.bracing} temporary points.`;
    },
  },
  'repair-hull-damage': {
    refuse: ({ ship: { design, state, hullMended } }) =>
      unless(state.hp < design.hp, 'The hull is whole. Choose another action.') ??
      unless(
        hullMended < Math.floor(design.hp / 2),
        'Half the hull has been mended in this encounter. The rest must wait.',
        'battle-repairs',
      ),
    apply({ ship }) {
      ship.hullMended += regainHull(ship, 1);
      return `The hull is at ${ship.state.hp}.`;
    },
  },
  'repair-sail-rigging-damage': {
    refuse: ({ ship }) =>
      unless(ship.state.siegeRiggingDamage > 0, 'The rigging has no damage from siege engines. Choose another action.'),
    apply({ ship: { state, design }, ctx }) {
      const mended = Math.min(state.siegeRiggingDamage, ctx.dice.sum(1, 4, 'crippling points repaired'));
      state.siegeRiggingDamage -= mended;
      state.cripplingPoints = Math.min(design.body.cripplingPoints, state.cripplingPoints + mended);
      return `The rigging is at ${state.cripplingPoints}.`;
    },
  },
  'repair-siege-engine': onEngine(damaged, 'damaged', ({ key, index, hp }, { ship }) => {
    const engine = engineAt(ship.state, index);
    engine.idle += hp - engine.hp;
    engine.hp = hp;
    engine.disabled = false;
    muster(ship.design, ship.state);
    return `${key} is whole again in ${counted(engine.idle, 'round')}.`;
  }),
  'rigging-adjustment': helpsCheck((person) => positiveModifier(person, 'wis')),
  'sea-chanty': helpsCheck(() => 2),
  'spot-weakness': {
    takes: ['target', 'weapon'],
    refuse: (attempt) =>
      refuseTarget(attempt.ship, enemyOf(attempt)) ??
      unless(
        attempt.command.weapon === undefined || engineOf(attempt, isReady),
        'No such engine is ready to fire. Leave weapon out.',
      ),
    apply(attempt) {
      const engine = attempt.command.weapon === undefined ? undefined : engineOf(attempt, isReady);
      attempt.ship.spotted = { target: enemyOf(attempt).index, engine: engine?.index ?? NO_ENGINE };
      return `The next attack on ${enemyOf(attempt).name}${engine ? ` by ${engine.key}` : ''} has advantage.`;
    },
  },
  'weapons-check': onEngine(isReady, 'ready to fire', ({ key, index }, { ship, person }) => {
    engineAt(ship.state, index).damageBonus += positiveModifier(person, 'dex');
    return `${key} deals ${positiveModifier(person, 'dex')} more to a ship.`;
  }),
};
