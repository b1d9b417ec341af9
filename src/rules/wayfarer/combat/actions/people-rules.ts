import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { bestOf } from '../../../core/numbers';
import type { Hands } from '../../../core/people/hands';
import type { Blow, PeopleRules, Scene } from '../../../core/people/people-rules';
import { personalActions } from '../../../core/people/personal-actions';
import { landBlow } from '../../../core/people/strikes';
import { hasFigures } from '../../../core/spells/spell-figures';
import type { WayfarerSpell } from '../../data/shapes/spell';
import { HEX_FT } from '../../data/units';
import type { WayfarerEngine } from '../engine';
import { afterCasualties, endConcentration, hurtHands, hurtPerson } from '../hits/casualties';
import { rollAll, takeHit } from '../hits/damage';
import { shipTest, takeHelp } from '../hits/saves';
import { reappear } from '../hits/weapon-attack';
import { ignoresSpell } from '../model/creature';
import { addStatus } from '../model/figures';
import { deckSqFt, handsOnDeck, handsStanding, peopleOnDeck } from '../model/hands';
import { isCreature, itemAt, personOf, type WayfarerShip } from '../model/ship';
import { antimagicOn, coverOf, hexesBetween } from '../model/space';
import { refusal } from '../refusal';
import { IN_ANTIMAGIC } from '../spells/casting';
import { answerHit, despiteBarbs, isCountered } from '../spells/reactions';
import { ALREADY_ACTED, unfit } from './actor';

const RULE = 'personal-attacks';
const HAND_AC = 12;
const MENDED = 'mended';

type WayfarerScene = Scene<WayfarerEngine>;

const spellIn = ({ command: { spell }, ctx }: WayfarerScene): WayfarerSpell | undefined =>
  spell === undefined ? undefined : ctx.catalog.find('spells', spell);

const handsAmong = ({ design: { crew } }: WayfarerShip, standing: number): Hands => ({
  standing,
  ac: HAND_AC,
  hp: crew.hp,
  saveBonus: crew.saveBonus,
});

/** A creature fights boarders by itself, with its strongest attack. */
function creatureAsHand({ design, ac, hp }: WayfarerShip): Hands {
  const arm = bestOf(design.arms, ({ meanDamage }) => meanDamage);
  return { standing: 1, ac, hp, saveBonus: 0, attackBonus: arm?.entry.attackBonus, melee: arm?.blow.parts[0] };
}

function refuseAction(scene: WayfarerScene, person: number): Refusal | undefined {
  const { battle, ship, command, ctx } = scene;
  const soul = itemAt(ship.vitals, person);
  const spell = spellIn(scene);
  if (spell?.shipSpellKind)
    return refusal('Ship Action Spells', `${spell.name} is a ship action spell. Use cast.`, 'spell');
  if (spell?.mendingDice && ship.spent.includes(MENDED))
    return refusal('Mending Repair', 'A ship can be mended so only once an hour.', 'spell');
  const eye = command.action === 'cast-spell' && antimagicOn(battle, ship);
  if (eye && !ctx.hides(eye)) return IN_ANTIMAGIC;
  return unfit(ship, soul) ?? (soul.acted === 'no' ? undefined : ALREADY_ACTED);
}

/** Whether a command can be aimed at the people of this ship, where it asks for them. */
export function refuseDeck(
  { ship, command, ctx }: WayfarerScene,
  target: WayfarerShip,
  usualAim: 'hull' | 'crew',
): Refusal | undefined {
  const { aim = usualAim, targetCharacter } = command;
  if (aim !== 'hull' && aim !== 'crew') return refusal(RULE, 'Aim it at the hull or the crew.', 'aim');
  if (target.side === ship.side || ctx.hides(target) || isCreature(target)) return undefined;
  const exposed = peopleOnDeck(target).map((soul) => personOf(target, soul).key);
  if (targetCharacter !== undefined && !exposed.includes(targetCharacter))
    return refusal(RULE, 'No such person is on its deck. Name another.', 'targetCharacter');
  return aim === 'crew' && handsOnDeck(target) + exposed.length === 0
    ? refusal(RULE, 'Nobody is on its deck. Aim at the hull.', 'aim')
    : undefined;
}

function mend(scene: WayfarerScene, ship: WayfarerShip, { name, mendingDice = '0' }: WayfarerSpell): void {
  const { command, ctx } = scene;
  const caster = scene.ship.design.people.find(({ key }) => key === command.character);
  if (ship.spent.includes(MENDED)) return;
  const amount = Math.max(
    0,
    (rollAll([{ dice: mendingDice }], name, ctx)[0]?.amount ?? 0) + (caster?.spellModifier ?? 0),
  );
  ship.spent.push(MENDED);
  ship.hp = Math.min(ship.maxHp, ship.hp + amount);
  const detail = `It restores up to ${amount}, to ${ship.hp}.`;
  narrator(ctx, ship)?.add({ kind: 'repair', rule: 'Mending Repair', text: `${name} patches ${ship.name}.`, detail });
}

function strikeShip(scene: WayfarerScene, target: WayfarerShip, blow: Blow): void {
  const { battle, ship, command, ctx } = scene;
  const spell = spellIn(scene);
  const magical = command.action === 'cast-spell';
  if (spell?.mendingDice && !hasFigures(command)) return mend(scene, target, spell);
  if (
    magical &&
    (ignoresSpell(target, command.slotLevel ?? spell?.level ?? 0) ||
      antimagicOn(battle, target) ||
      antimagicOn(battle, ship))
  ) {
    const text = `${blow.name} has no effect on ${target.name}.`;
    return narrator(ctx, ship)?.add({ kind: 'no-effect', rule: RULE, target: target.key, text });
  }
  const landed = landBlow(scene, target, blow, {
    ac: target.ac + coverOf(battle, target),
    answer: (roll) => answerHit(scene, target, roll),
    saves: ({ ability, dc }) =>
      despiteBarbs(
        battle,
        target,
        'save',
        () => shipTest(battle, target, { kind: 'save', ability, dc, rule: RULE, against: blow.name, magical }, ctx),
        ctx,
      ),
  });
  if (landed?.damage.length) takeHit(battle, target, landed.damage, { rule: RULE, magical }, ctx);
}

export const PEOPLE: PeopleRules<WayfarerEngine> = {
  handsOf: (ship) => handsAmong(ship, handsOnDeck(ship)),
  boardingPartyOf: (ship) => (isCreature(ship) ? creatureAsHand(ship) : handsAmong(ship, handsStanding(ship))),
  hurtHands: (battle, ship, blows, ctx) => hurtHands(battle, ship, blows, RULE, ctx),
  hurtPerson({ battle, ctx }, target, { index }, damage, critical) {
    hurtPerson(battle, target, itemAt(target.vitals, index), damage, RULE, ctx, critical ? 'critical' : undefined);
  },
  isOnDeck: (ship, person) => peopleOnDeck(ship).some(({ at }) => at === person),
  hinderHands: (ship, amount) => addStatus(ship, { id: 'hindered', amount, rounds: 1 }, true),
  // Only the area of the deck counts.
  deckOf: (ship) => (isCreature(ship) ? undefined : { lengthFt: deckSqFt(ship), beamFt: 1 }),
  afterHarm(battle, ship, ctx) {
    for (const soul of ship.vitals) soul.hp = Math.min(soul.hp, personOf(ship, soul).maxHp - soul.maxHpLost);
    afterCasualties(battle, ship, ctx);
  },

  pilotOf: ({ seat }) => seat,
  refuseAction,
  spendAction(scene, person) {
    const { battle, ship, command, ctx } = scene;
    const soul = itemAt(ship.vitals, person);
    const spell = spellIn(scene);
    const again = spell?.repeats && command.slotLevel === undefined && soul.sustained?.spell === spell.id;
    soul.acted = 'yes';
    if (spell?.concentration && !again) endConcentration(battle, ship, soul, ctx);
    if ((spell?.concentration || spell?.repeats) && !again) soul.sustainsPowercast = false;
    if (!spell?.healing) reappear(ship);
  },
  answerHit,
  isCountered: ({ battle, ship, ctx }, name, level) => isCountered(battle, ship, name, level, ctx),

  distanceFt: (_battle, a, b) => hexesBetween(a, b) * HEX_FT,
  takes: ['aim'],
  refuseTarget(scene, target) {
    const { action, damage, damageDice } = scene.command;
    const needsPeople = !(damage ?? damageDice) && (action === 'personal-attack' || spellIn(scene)?.creaturesOnly);
    return refuseDeck(scene, target, needsPeople ? 'crew' : 'hull');
  },
  advantageOf: ({ ship, command }) => (takeHelp(ship, command.character ?? '') ? 'advantage' : undefined),
  strikeShip,
};

export const PERSONAL_ACTIONS = personalActions(PEOPLE);
