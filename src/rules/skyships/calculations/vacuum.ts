import { calculation } from '../../core/calculations/calculation';
import { d20Text, rollCheck } from '../../core/dice/d20';
import { netAdvantage } from '../../core/dice/dice';
import { extended } from '../../core/objects';
import { Bonus, Flag, Id, Int } from '../../core/shapes/fields';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { SkyshipsContext } from '../ship/context';

const RULE = 'Vacuum Exposure';
const DC = 10;
const MOST_ROUNDS = 600;
const SAVES_WITH_GEAR = 10;
const DEADLY_EXHAUSTION = 6;

class VacuumInput {
  @Int("The creature's hit points.", { required: true, max: 10_000 }) hp!: number;
  @Int('Rounds in vacuum. Left out, until it dies, or for an hour.', { min: 1, max: MOST_ROUNDS }) rounds?: number;
  @Bonus('Its Constitution modifier.', { default: 0 }) conModifier?: number;
  @Bonus('Its Constitution save. Left out, the modifier.') conSaveBonus?: number;
  @Flag('Whether it wears metal armor.') metalArmor?: boolean;
  @Flag('Whether it wears cold weather gear.') coldWeatherGear?: boolean;
  @Flag('Whether it resists cold or is immune to it.') coldResistant?: boolean;
  @Id('A spell that protects it, such as survive-space.', { kind: 'spells' }) spell?: string;
}

class Exposure {
  @Int('The rounds played.', { required: true }) rounds!: number;
  @Int('The rounds that its breath lasts.', { required: true }) breathRounds!: number;
  @Int('Its hit points at the end.', { required: true }) hp!: number;
  @Int('The cold damage rolled.', { required: true }) coldDamage!: number;
  @Int('Levels of exhaustion gained.', { required: true }) exhaustion!: number;
  @Int('Failed death saves that still count.', { required: true }) deathSaveFailures!: number;
  @Flag('Whether it has died.', { required: true }) dead!: boolean;
}

type Victim = Exposure & { failedSaves: number; deathSaveSuccesses: number };

/** From the third level of exhaustion every save has disadvantage. */
const isSpent = ({ exhaustion }: Victim): boolean => exhaustion >= 3;

function freeze(victim: Victim, input: VacuumInput, { dice, trace }: SkyshipsContext): void {
  const { conModifier = 0, conSaveBonus = conModifier, coldWeatherGear = false, metalArmor } = input;
  const advantage = netAdvantage(coldWeatherGear && victim.rounds <= SAVES_WITH_GEAR, isSpent(victim));
  const save = rollCheck(dice, 'Constitution save against cold', conSaveBonus, DC, advantage);
  const damage = save.success ? 0 : dice.sum(1, metalArmor ? 6 : 4, 'cold damage');
  trace?.add(RULE, `Round ${victim.rounds}: the cold save is ${d20Text(save)} against DC 10, for ${damage} damage.`);
  if (save.success) return;
  if (victim.hp === 0) victim.deathSaveFailures++;
  victim.hp = Math.max(0, victim.hp - damage);
  victim.coldDamage += damage;
  if (++victim.failedSaves % 3 !== 0) return;
  victim.exhaustion++;
  trace?.add('vacuum', `${victim.failedSaves} failed saves make ${victim.exhaustion} of exhaustion.`);
}

function deathSave(victim: Victim, { dice, trace }: SkyshipsContext): void {
  const roll = dice.d20('death save', isSpent(victim) ? 'disadvantage' : undefined);
  if (roll >= DC) victim.deathSaveSuccesses++;
  else victim.deathSaveFailures += roll === 1 ? 2 : 1;
  trace?.add(
    'vacuum',
    `The death save is ${roll}: ${victim.deathSaveSuccesses} passed and ${victim.deathSaveFailures} failed.`,
  );
  if (roll < 20 && victim.deathSaveSuccesses < 3) return;
  victim.deathSaveSuccesses = victim.deathSaveFailures = 0;
  trace?.add('vacuum', 'Nobody stays stable in vacuum, so the count starts again.');
}

const hasDied = (victim: Victim): boolean => victim.deathSaveFailures >= 3 || victim.exhaustion >= DEADLY_EXHAUSTION;

function endure(victim: Victim, input: VacuumInput, ctx: SkyshipsContext): void {
  victim.rounds++;
  if (!input.coldResistant) freeze(victim, input, ctx);
  if (victim.hp === 0 && !hasDied(victim)) deathSave(victim, ctx);
  else if (victim.hp > 0 && victim.rounds >= victim.breathRounds) {
    victim.hp = 0;
    ctx.trace?.add(RULE, `Round ${victim.rounds}: its breath gives out, and it drops to 0 hit points.`);
  }
  victim.dead = hasDied(victim);
}

export const vacuumExposure = calculation({
  summary: 'What cold and lack of air do to a creature in space, round by round.',
  input: VacuumInput,
  answer: Exposure,
  examples: [{ hp: 30, conModifier: 2, rounds: 10 }],
  run(input, ctx: SkyshipsContext) {
    const { hp, rounds = MOST_ROUNDS, conModifier = 0 } = input;
    const breathRounds = ROUNDS_PER_MINUTE * (1 + Math.max(0, conModifier));
    const unharmed = { rounds, breathRounds, hp, coldDamage: 0, exhaustion: 0, deathSaveFailures: 0, dead: false };
    const spell = input.spell === undefined ? undefined : ctx.catalog.get('spells', input.spell, '/spell');
    if (spell)
      ctx.trace?.add('spells', `${spell.name} ${spell.vacuumShelter ? 'keeps off' : 'is no help against'} the vacuum.`);
    if (spell?.vacuumShelter) return unharmed;
    ctx.trace?.add('vacuum', `Its breath lasts 10 × (1 + ${Math.max(0, conModifier)}) = ${breathRounds} rounds.`);
    const victim: Victim = extended(unharmed, { rounds: 0, failedSaves: 0, deathSaveSuccesses: 0 });
    while (victim.rounds < rounds && !victim.dead) endure(victim, input, ctx);
    if (victim.dead) ctx.trace?.add(RULE, `It dies in round ${victim.rounds}.`);
    const { coldDamage, exhaustion, deathSaveFailures, dead } = victim;
    return { rounds: victim.rounds, breathRounds, hp: victim.hp, coldDamage, exhaustion, deathSaveFailures, dead };
  },
});
