import type { Roll } from '../dice/dice.shapes';
import { GivenSource } from '../dice/given-source';
import { PlayDice } from '../dice/play-dice';
import { type DiceSource, FixedSource } from '../dice/sources';
import { playContext } from '../play-context';
import type { Context } from '../context';
import { type Battle, type Combatant, decided, shipNamed, hiddenFrom } from './battle';
import type { Action, Combat } from './combat';
import type { BareCommand } from './setup.shapes';
import { withStandIns } from './stand-ins';
import { workPerStepIn } from './work';

const LOWEST = new FixedSource('min');
/** They may have to be stored while the command waits. */
const MOST_SPARE_DICE = 1000;

/** Asks for one ship's dice. Every other ship rolls its lowest, so that it fails its saves and all that follows is asked for. */
class Asker implements DiceSource {
  readonly fixed = true;
  readonly asked: Roll[] = [];
  /** Past the command itself, whoever has sent more than was asked for has sent all that they mean to. */
  insists = true;

  constructor(
    private readonly ship: string,
    private readonly given: GivenSource,
  ) {}

  roll(count: number, sides: number, reason: string, _record: Roll[] | undefined, ship?: string): number {
    if (ship !== this.ship) return LOWEST.roll(count, sides, reason, undefined);
    if (!this.insists && this.given.holdsOtherThan(sides)) this.given.rest = LOWEST;
    const record: Roll[] = [];
    const total = this.given.roll(count, sides, reason, record, ship);
    this.given.rest = undefined;
    for (const roll of record) if (roll.own) this.asked.push({ ...roll, ship });
    return total;
  }
}

/** Dice for whatever `ship` may have to roll, less those that name another ship. */
export const spareDice = (rolls: readonly Roll[], { key }: Combatant): Roll[] =>
  rolls
    .filter(({ ship = key }) => ship === key)
    .slice(0, MOST_SPARE_DICE)
    .map(({ sides, value, count }) => ({ sides, value, ...(count !== undefined && { count }), ship: key }));

/** Whether the ship has made its choice for a round in which all act at once, and others have yet to. */
export function hasDeclaredEarly(combat: Combat, before: readonly Combatant[], battle: Battle, key: string): boolean {
  if (before.length < 2 || !before.some((ship) => ship.key === key)) return false;
  const awaited = combat.waitingOn(battle);
  return awaited.length > 0 && !awaited.some((ship) => ship.key === key);
}

/**
 * Says what each of a player's rolls is for, or throws `dice-needed`. The command is tried out against stand-ins, so what is
 * asked for depends on no secret and on none of the server's dice.
 */
export function askForDice(
  combat: Combat,
  real: Battle,
  action: Action,
  command: BareCommand,
  rolls: readonly Roll[],
  realCtx: Context,
): Roll[] {
  const { budget } = realCtx;
  const battle = withStandIns(combat, real, shipNamed(real, command.ship, '/ship'), realCtx);
  const ship = shipNamed(battle, command.ship, '/ship');
  const given = new GivenSource(rolls, undefined, 'own', ship.key);
  const asker = new Asker(ship.key, given);
  const dice = new PlayDice(asker, budget, []);
  const ctx = {
    ...playContext(realCtx, dice, budget),
    hides: hiddenFrom(ship),
  };
  const awaited = combat.waitingOn(battle);
  dice.nameRollers();
  dice.handTo(ship);
  action.apply(battle, ship, command, ctx);

  asker.insists = false;
  const advance = () => {
    budget.spend(workPerStepIn(combat, battle));
    dice.handTo(undefined);
    combat.advance(battle, ctx);
  };
  if (hasDeclaredEarly(combat, awaited, battle, ship.key)) advance();
  while (!battle.outcome && !decided(battle) && combat.waitingOn(battle).length === 0) advance();
  return [
    ...asker.asked,
    ...spareDice(
      given.unused.flatMap((index) => rolls[index] ?? []),
      ship,
    ),
  ];
}
