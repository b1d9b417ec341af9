import type { Damage } from '../../../core/calculations/attack.shapes';
import { netAdvantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { startTimer } from '../../../core/encounter/timers';
import type { Blow, PeopleRules, Scene } from '../../../core/people/people-rules';
import { damagePartsOf } from '../../../core/people/person';
import { diceOf } from '../../../core/spells/spell-figures';
import type { ConcordanceContext } from '../../data/catalog';
import { type Material, MATERIALS } from '../../data/materials';
import type { ConcordanceSpell } from '../../data/spells';
import { FIRE_DIE } from '../../ship/condition';
import { crewOf, isMostlyProne, seatOf } from '../../ship/stats';
import { endVolley, suffer, volleyAt } from '../aftermath';
import { type ConcordanceBattle, type ConcordanceEngine, type ConcordanceShip, refuseTarget } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { partAimedAt, refuseMark } from '../gunnery/aim';
import { rangeFt } from '../gunnery/readiness';
import { crewAboard, trimTeams } from '../gunnery/teams';
import { handsOf, woundCrew } from '../harm/casualties';
import { foulAir } from '../harm/fire';
import { reviewHelm } from '../harm/helmsmen';

export type ConcordanceScene = Scene<ConcordanceEngine>;

const NO_CASTER = { spellAttack: 0, spellDc: 0, spellModifier: 0 };

export const spellIn = ({ spell }: ConcordanceCommand, ctx: ConcordanceContext): ConcordanceSpell | undefined =>
  spell === undefined ? undefined : ctx.catalog.find('spells', spell);

const declaresDamage = ({ damage, damageDice }: ConcordanceCommand): boolean => (damage ?? damageDice) !== undefined;

function isHostile({ command, ctx }: ConcordanceScene): boolean {
  const spell = spellIn(command, ctx);
  if (!spell || declaresDamage(command)) return true;
  return !spell.indirect && !spell.onWeaponHit && (spell.damage ?? spell.inflicts) !== undefined;
}

function goesForPeople({ command, ctx }: ConcordanceScene): boolean {
  if (command.aim !== undefined) return command.aim === 'crew';
  if (command.targetCharacter !== undefined) return true;
  return !declaresDamage(command) && (command.spell === undefined || spellIn(command, ctx)?.creaturesOnly === true);
}

const isWooden = ({ design }: ConcordanceShip): boolean =>
  (MATERIALS[design.hull.material] as Material).weakTo === 'fire';

/** The fire goes on with the spell's own dice. */
function ignite({ command, ctx }: ConcordanceScene, target: ConcordanceShip, blow: Blow, dealt: number): void {
  const { spell, level } = blow;
  const slotLevel = command.slotLevel ?? spell?.level ?? 0;
  const [first] =
    spell && !declaresDamage(command)
      ? diceOf(spell, { ...NO_CASTER, level }, slotLevel)
      : damagePartsOf(command.damageDice);
  const { count = 0, sides = 1 } = first?.dice ?? {};
  const { condition } = target;
  if (condition.fireDice === undefined) startTimer(target.timers, 'on-fire');
  if (count >= (condition.fireDice ?? 0))
    Object.assign(condition, { fireDice: count, fireDieSides: sides > 1 ? Math.min(sides, 100) : FIRE_DIE });
  ctx.events?.add({ ship: target.key, kind: 'fire', rule: 'Fire', text: `${target.name} catches fire.` });
  foulAir(target, dealt, ctx);
}

const onlyFire = (damage: readonly Damage[]): number =>
  damage.reduce((sum, { amount, type }) => sum + (type === 'fire' || type === undefined ? amount : 0), 0);

/** A ship makes no save, and only large weapons score critical hits on it. */
function strikeShip(scene: ConcordanceScene, target: ConcordanceShip, blow: Blow): void {
  const { battle, ship, command, ctx } = scene;
  if (!isHostile(scene) || (!declaresDamage(command) && blow.spell && !blow.spell.damage)) return;
  const { name, attackBonus: bonus, advantage } = blow;
  const spell: ConcordanceSpell | undefined = blow.spell;
  const part = blow.aimed && command.aim === 'weapon' ? partAimedAt(target, command, ctx) : undefined;
  const volley = volleyAt(battle, ship, target, part);
  const { strike } = volley;
  if (bonus !== undefined) {
    volley.rollToHit({ name, bonus, advantage, damage: [], scoresCriticals: false }, strike.tally, ctx);
    if (!strike.tally.landed) return;
  }
  const damage = blow.roll(strike.tally.doubled);
  strike.disintegrates = command.disintegrates ?? spell?.disintegrates ?? false;
  volley.deal(damage, strike.tally, ctx);
  const dealt = part ? 0 : strike.tally.damageDealt;
  strike.rollCriticals(ctx);
  endVolley(battle, target, volley, ctx);
  const ignites = command.ignites ?? (spell?.ignites && !declaresDamage(command) && isWooden(target) && dealt > 0);
  if (ignites && target.out === undefined && (dealt > 0 || bonus === undefined))
    ignite(scene, target, blow, Math.min(dealt, onlyFire(damage)));
}

export function refuseSecondAction(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  index: number,
): Refusal | undefined {
  const person = ship.design.people[index];
  if (!person || !battle.turn.acted.includes(person.key)) return undefined;
  return {
    rule: 'The Turn Sequence and Initiative',
    message: `${person.name} has acted this turn. Let somebody else act.`,
    field: 'character',
  };
}

const hasBoarded = (ship: ConcordanceShip, battle: ConcordanceBattle): boolean =>
  battle.links.some((tie) => tie.boarder === ship.index);

export const PEOPLE: PeopleRules<ConcordanceEngine> = {
  handsOf,
  boardingPartyOf(ship, battle) {
    const { ac, hp, saveBonus } = handsOf(ship);
    const standing = hasBoarded(ship, battle) ? ship.boarders : crewAboard(ship);
    return { standing, ac, hp, saveBonus, fearless: ship.fearless };
  },
  retreats: (ship, battle) => hasBoarded(ship, battle) && crewOf(ship) > 0,
  hurtHands: (battle, ship, blows, ctx) => suffer(battle, ship, ctx, (effects) => woundCrew(ship, blows, effects, ctx)),
  hinderHands(ship, count) {
    ship.handsUsed += count;
    trimTeams(ship);
  },
  deckOf: ({ design }) => design.hull,
  afterHarm: (battle, ship, ctx) => suffer(battle, ship, ctx, (effects) => reviewHelm(ship, effects, ctx)),

  pilotOf: (ship) => Math.min(seatOf(ship), ship.design.pilots.length - 1),
  refuseAction: ({ battle, ship }, index) => refuseSecondAction(battle, ship, index),
  spendAction: ({ battle, ship }, index) => void battle.turn.acted.push(ship.design.people[index]?.key ?? ''),

  distanceFt: rangeFt,
  takes: ['aim', 'targetWeapon', 'advantage'],
  refuseTarget(scene, target) {
    const { ship, command, ctx } = scene;
    if (!isHostile(scene)) return undefined;
    const { aim, targetWeapon } = command;
    return aim === 'crew' && targetWeapon === undefined
      ? refuseTarget(ship, target)
      : refuseMark(ship, target, { aim, targetWeapon }, ctx);
  },
  advantageOf(scene, target) {
    const prone = scene.command.targetCharacter === undefined && isMostlyProne(target);
    return netAdvantage(false, goesForPeople(scene) && (target.design.netted || prone), scene.command.advantage);
  },
  coverOf: () => 0,
  strikeShip,
  openDecks: true,
};
