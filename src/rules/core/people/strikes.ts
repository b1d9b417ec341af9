import type { Damage } from '../calculations/attack.shapes';
import type { Context } from '../context';
import { d20Text, rollAttack } from '../dice/d20';
import { type Advantage, netAdvantage } from '../dice/dice';
import { shipNamed } from '../encounter/battle';
import { nearestEnemyBy } from '../encounter/targets';
import { narrator } from '../narrator';
import { takeRider } from '../spells/spell-figures';
import { counted } from '../words';
import { areaSqFt, radiusFtOf } from '../spells/area';
import { lotAboard } from './caught';
import { handsCaught, rollHandSaves } from './hands';
import type { Attempt, Blow, CrewedShip, PeopleEngine, PeopleRules, Scene } from './people-rules';
import { afterSave, type PersonalAttack, rollDamage, type Save, totalOf } from './personal-attack';
import { advantageBetween, charactersOf, type Crewed, isHelpless, type Member } from './vitals';
import { afflict, heal, hurt, rollSave } from './wounds';

const RULE = 'personal-attacks';
const HALF_COVER = 2;

type Answer = (roll: Attempt) => Attempt;

export const hits = (natural: number, bonus: number, ac: number): boolean =>
  natural === 20 || (natural > 1 && natural + bonus >= ac);

/** Nothing for a miss. */
function rollToHit(
  ship: Crewed,
  target: Crewed,
  whom: string,
  blow: Blow,
  usualAc: number,
  ctx: Context,
  answer?: Answer,
) {
  const { attackBonus, name, advantage } = blow;
  if (attackBonus === undefined) return { critical: false };
  const first = rollAttack(ctx.dice, `${name} attack`, attackBonus, usualAc, advantage);
  const attempt = { natural: first.natural, bonus: attackBonus, ac: usualAc };
  const { natural, ac } = first.hit && answer && ctx.inPlay ? answer(attempt) : attempt;
  const roll = {
    ...first,
    natural,
    total: natural + attackBonus,
    critical: natural === 20,
    hit: hits(natural, attackBonus, ac),
  };
  narrator(ctx, ship)?.add({
    kind: 'attack',
    data: { weapon: blow.name, hit: roll.hit, critical: roll.critical },
    rule: RULE,
    target: target.key,
    text: `${name} ${roll.critical ? 'scores a critical hit on' : roll.hit ? 'hits' : 'misses'} ${whom}.`,
    detail: `The roll is ${d20Text(roll)} against AC ${ac}.`,
  });
  return roll.hit ? roll : undefined;
}

/** A blow at a ship by the plain rules. Gives the damage that reaches it, or nothing. */
export function landBlow(
  { ship, ctx }: { ship: Crewed; ctx: Context },
  target: Crewed,
  blow: Blow,
  defence: { ac: number; saves(save: Save): boolean; answer?: Answer },
): { damage: Damage[]; critical: boolean } | undefined {
  const hit = rollToHit(ship, target, target.name, blow, defence.ac, ctx, defence.answer);
  if (!hit) return undefined;
  const saved = blow.save !== undefined && defence.saves(blow.save);
  if (saved && blow.save?.onSuccess === 'none') return undefined;
  const damage = blow
    .roll(hit.critical)
    .map(({ amount, type }) => ({ amount: afterSave(amount, blow.save, saved), type }));
  return { damage, critical: hit.critical };
}

/** The ships that a command names, or else the nearest enemy. With no enemy left it is the ship itself. */
export function targetsOf<E extends PeopleEngine>(rules: PeopleRules<E>, scene: Scene<E>): E['ship'][] {
  const { battle, ship, command } = scene;
  const { target, targets } = command;
  if (targets?.length) return targets.map((key, at) => shipNamed<CrewedShip>(battle, key, `/targets/${at}`));
  if (target !== undefined) return [shipNamed<CrewedShip>(battle, target, '/target')];
  return [nearestEnemyBy<CrewedShip>(battle, ship, (a, b) => rules.distanceFt(battle, a, b)) ?? ship];
}

/** Whether it goes for the people on deck. Unless told otherwise, a hand weapon does, and a spell that needs a creature. */
export function aimsAtPeople<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  { aim, targetCharacter, damage, damageDice }: E['command'],
  { spell }: PersonalAttack,
): boolean {
  if (aim !== undefined) return aim === 'crew';
  if (targetCharacter !== undefined) return true;
  if (damage ?? damageDice) return false;
  return spell ? spell.creaturesOnly === true && !rules.shipsAreCreatures : true;
}

/** One use of a spell or weapon, from the first roll to the last wound. */
export class Strikes<E extends PeopleEngine> {
  private shared: Damage[] | undefined;
  private advantage: Advantage;

  constructor(
    private readonly rules: PeopleRules<E>,
    private readonly scene: Scene<E>,
    private readonly actor: Member,
    private readonly attack: PersonalAttack,
  ) {}

  /** Darts and targets are dealt among the ships in turn. */
  at(targets: readonly E['ship'][]): void {
    const { rules, scene, attack } = this;
    const shares = new Map<E['ship'], number>();
    for (let nth = 0; nth < attack.count; nth++) {
      const target = targets[nth % targets.length];
      if (target) shares.set(target, (shares.get(target) ?? 0) + 1);
    }
    if (attack.attackBonus !== undefined && targets[0]) this.advantage = rules.advantageOf?.(scene, targets[0]);
    const beside = this.shipsBeside(targets);
    for (const [target, share] of shares) this.strike(target, share);
    for (const other of beside) rules.strikeShip(scene, other, this.blowAt(other, false));
    for (const ship of new Set([...targets, ...beside, scene.ship])) rules.afterHarm?.(scene.battle, ship, scene.ctx);
  }

  /** The caster places an area clear of their own ship. */
  private shipsBeside(targets: readonly E['ship'][]): E['ship'][] {
    const { rules, scene, attack } = this;
    const { battle, ship } = scene;
    const radiusFt = radiusFtOf(attack.area);
    if (radiusFt === undefined) return [];
    const isNear = (other: E['ship']) =>
      targets.some((target) => (rules.apartFt ?? rules.distanceFt)(battle, target, other) <= radiusFt);
    const ships: E['ship'][] = battle.ships;
    return ships.filter(
      (other) =>
        other.out === undefined && other !== ship && !targets.includes(other) && this.harms(other) && isNear(other),
    );
  }

  private harms(target: E['ship']): boolean {
    const { rules, attack } = this;
    return !attack.spell?.creaturesOnly || rules.shipsAreCreatures === true || !rules.deckOf(target);
  }

  private strike(target: E['ship'], share: number): void {
    const { rules, scene, attack } = this;
    const deck = rules.deckOf(target);
    const atPeople = deck !== undefined && aimsAtPeople(rules, scene.command, attack);
    if (attack.area) {
      if (!atPeople || this.harms(target)) rules.strikeShip(scene, target, this.blowAt(target, !atPeople));
      if (deck && (atPeople || rules.openDecks)) this.sweepDeck(target, areaSqFt(attack.area), deck);
      return;
    }
    if (atPeople && !attack.darts) return this.strikeSeveral(target, share);
    for (let nth = 0; nth < (attack.darts ? share : 1) && target.out === undefined; nth++) {
      if (atPeople) this.strikeSeveral(target, 1);
      else rules.strikeShip(scene, target, this.blowAt(target, true));
    }
  }

  private blowAt(target: E['ship'], aimed: boolean, victim?: Member): Blow {
    const { rules, scene, attack, actor } = this;
    const { name, spell, attackBonus, save, melee } = attack;
    const far = target !== scene.ship && rules.distanceFt(scene.battle, scene.ship, target) > attack.normalFt;
    const advantage = advantageBetween(actor.vitals, victim?.vitals, melee, netAdvantage(false, far, this.advantage));
    const roll = (critical: boolean) => {
      const { dice } = scene.ctx;
      if (!attack.darts && !critical) return (this.shared ??= rollDamage(dice, attack, false));
      const rider = spell ? [] : takeRider(actor, scene.ctx);
      return rollDamage(dice, { ...attack, damage: [...attack.damage, ...rider] }, critical);
    };
    return { name, spell, level: actor.person.level, attackBonus, advantage, save, melee, aimed, roll };
  }

  private answerFor(target: E['ship'], victim: Member | 'hand'): Answer {
    return (roll) => this.rules.answerHit?.(this.scene, target, roll, victim) ?? roll;
  }

  private coverOn(target: E['ship']): number {
    const { rules, scene } = this;
    return target === scene.ship ? 0 : (rules.coverOf?.(scene, target) ?? HALF_COVER);
  }

  private withinReach(target: E['ship']): Member[] {
    const { rules, scene } = this;
    return charactersOf(target).filter(
      ({ index }) => target === scene.ship || rules.isOnDeck?.(target, index) !== false,
    );
  }

  private chosenAboard(target: E['ship']): Member | undefined {
    return this.withinReach(target).find(({ person }) => person.key === this.scene.command.targetCharacter);
  }

  /** The character who is aimed at, then hands, and once those are gone the other characters. */
  private strikeSeveral(target: E['ship'], count: number): void {
    const chosen = this.chosenAboard(target);
    const left = chosen ? count - 1 : count;
    const hands = Math.min(left, this.rules.handsOf(target).standing);
    const others = this.withinReach(target).filter(({ index, vitals }) => vitals.hp > 0 && index !== chosen?.index);
    if (chosen) this.strikePerson(target, chosen);
    this.strikeHands(target, hands);
    for (const member of others.slice(0, left - hands)) this.strikePerson(target, member);
  }

  private sweepDeck(target: E['ship'], sqFt: number, deck: { lengthFt: number; beamFt: number }): void {
    const share = Math.min(1, sqFt / (deck.lengthFt * deck.beamFt));
    const chosen = this.chosenAboard(target);
    this.strikeHands(target, handsCaught(this.rules.handsOf(target).standing, share, sqFt));
    for (const member of this.withinReach(target)) {
      if (member.vitals.dead || member.vitals === this.actor.vitals) continue;
      if (member.index === chosen?.index || share === 1 || lotAboard(target, this.scene.ctx) <= 100 * share)
        this.strikePerson(target, member);
    }
  }

  private strikeHands(target: E['ship'], count: number): void {
    if (count === 0) return;
    const { rules, attack } = this;
    const { battle, ship, ctx } = this.scene;
    const { ac, saveBonus, hp } = rules.handsOf(target);
    const blow = this.blowAt(target, true);
    const cover = this.coverOn(target);
    const whom = `one of ${target.name}'s crew`;
    const hit = rollToHit(ship, target, whom, blow, ac + cover, ctx, this.answerFor(target, 'hand'));
    if (!hit) return;
    const { save } = blow;
    const damage = totalOf(blow.roll(hit.critical));
    const saves = save
      ? rollHandSaves(
          target,
          count,
          { against: blow.name, dc: save.dc, bonus: saveBonus + (save.ability === 'dex' ? cover : 0) },
          ctx,
        )
      : Array<boolean>(count).fill(false);
    const failed = saves.filter((saved) => !saved).length;
    narrator(ctx, target)?.add({
      kind: 'crew-struck',
      rule: RULE,
      text: `${blow.name} strikes among ${target.name}'s crew.`,
      detail: `It reaches ${counted(count, 'hand')} for ${damage} damage${save ? `, with ${counted(count - failed, 'successful save')} against DC ${save.dc}` : ''}.`,
    });
    const blows = saves.map((saved) => afterSave(damage, save, saved));
    if (damage > 0) rules.hurtHands(battle, target, blows, ctx);
    if (attack.spell?.stopsWork && failed > 0 && damage < hp) rules.hinderHands?.(target, failed);
    this.drain(damage);
  }

  private strikePerson(target: E['ship'], victim: Member): void {
    const { ship, ctx } = this.scene;
    const blow = this.blowAt(target, true, victim);
    const cover = this.coverOn(target);
    const hit = rollToHit(
      ship,
      target,
      victim.person.name,
      blow,
      victim.person.ac + cover,
      ctx,
      this.answerFor(target, victim),
    );
    if (!hit) return;
    const critical = hit.critical || (blow.melee && blow.attackBonus !== undefined && isHelpless(victim.vitals));
    const { save, spell } = blow;
    const rolled = totalOf(blow.roll(critical));
    const saved = save !== undefined && rollSave(victim, save, blow.name, ctx, cover);
    const damage = afterSave(rolled, save, saved);
    if (this.rules.hurtPerson) this.rules.hurtPerson(this.scene, target, victim, damage, critical);
    else hurt(victim, damage, ctx, critical);
    this.drain(damage);
    if (saved || !spell?.inflicts) return;
    const source = spell.concentration ? { ship: ship.index, person: this.actor.index, spell: spell.id } : undefined;
    const rounds = spell.inflictsRounds ?? 1;
    afflict(victim, { id: spell.inflicts, rounds, source, save: save && { ability: save.ability, dc: save.dc } }, ctx);
  }

  private drain(damage: number): void {
    if (this.attack.spell?.drains) heal(this.actor, Math.floor(damage / 2), this.scene.ctx);
  }
}
