import { parseDice, rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { extended } from '../../../core/objects';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { EffectKind, HitEffect } from '../../data/effects';
import { diceOf } from '../model/blow';
import { isImmuneTo } from '../model/creature';
import { addStatus, dropStatuses } from '../model/figures';
import { armOf, hasHelm, type WayfarerShip } from '../model/ship';
import { bind, hexesBetween, hexText, pushAway, relocate, towards } from '../model/space';
import { type Status, STATUS_RULES, USUAL_DC } from '../model/statuses';
import { hurtAllAboard, hurtOne, hurtPilot, splash } from './crew-effects';
import { dealCritical } from './criticals';
import { citing, type Handler, type Hit } from './hit';
import { dcOf, shrugsOff } from './saves';

const TONS_PER_SCRUB = 10;
const GRAPPLE = { dc: 10, more: 3, perTons: 25 };
const DUPLICATES = 3;
const SPELL_ROUNDS = 10;

const unlessSaved =
  (handler: Handler): Handler =>
  (hit, effect, ctx) => {
    if (!shrugsOff(hit, effect, ctx)) handler(hit, effect, ctx);
  };

const critical: Handler = (hit, effect, ctx) => {
  const id = effect.criticals?.find((one) => one === hit.choices.option) ?? effect.criticals?.[0];
  for (let dealt = 0; id && dealt < (effect.count ?? 1); dealt++) dealCritical(hit, id, effect, ctx);
};

const linger: Handler = (hit, { damage = diceOf(hit.blow), ignoresThreshold, lowersMaxHp, atTurnEnd }, ctx) => {
  const { target, blow, spell } = hit;
  const id = atTurnEnd ? 'electrified' : 'corroding';
  const dice = damage.map((part) => part.dice).join(' + ');
  addStatus(target, {
    id,
    on: dice,
    damage,
    ignoresThreshold,
    lowersMaxHp,
    caster: spell?.caster,
    rounds: spell && SPELL_ROUNDS,
  });
  narrator(ctx, target)?.effect(
    { id: 'lingering-damage', text: `${target.name} is ${id} until a ship action clears it.` },
    { rule: blow.rule, detail: `It takes ${dice} each round.` },
  );
};

const grapple: Handler = ({ battle, attacker, target, choices }, { damage }, ctx) => {
  if (choices.option === 'no-grapple' || target.out !== undefined || attacker === target) return;
  const dc = GRAPPLE.dc + GRAPPLE.more * Math.floor(attacker.design.body.tonnage / GRAPPLE.perTons);
  bind(battle, { kind: 'grappled', holder: attacker.index, held: target.index, dc, damage });
  narrator(ctx, target)?.effect(
    { id: 'grappled', dc, text: `${target.name} is grappled, and both ships have Speed 0.` },
    { rule: 'grapple', detail: `The escape DC is ${dc}.` },
  );
};

const startBreaking: Handler = ({ target }, _, ctx) => {
  addStatus(target, { id: 'breaking-apart', rounds: 1 });
  narrator(ctx, target)?.effect(
    {
      id: 'breaking-apart',
      rounds: 1,
      text: `${target.name} starts to break apart. It needs a Quick Fix or a Rush Job in its next turn.`,
    },
    { rule: 'force-cannons' },
  );
};

/** Antitoxin cures what ails someone, and does not guard against the next dose. */
const endCures = (ship: WayfarerShip): void => dropStatuses(ship, ({ id }) => id === 'cured');

const foul: Handler = ({ target, blow }, { crewDc: dc = USUAL_DC }, ctx) => {
  const amount = Math.max(1, Math.ceil(target.design.body.tonnage / TONS_PER_SCRUB));
  endCures(target);
  addStatus(target, { id: 'fouled', amount, dc });
  narrator(ctx, target)?.effect(
    { id: 'fouled', amount, dc, text: `${target.name} is fouled.` },
    { rule: blow.rule, detail: `Cleaning takes ${counted(amount, 'ship action')}.` },
  );
};

const ice: Handler = ({ target, blow }, _, ctx) => {
  for (const gun of target.guns) {
    const { kind, key } = armOf(target, gun);
    if (kind === 'siege' && !target.design.statBlock) addStatus(target, { id: 'iced', on: key });
  }
  narrator(ctx, target)?.effect(
    { id: 'iced', text: `Ice covers the siege weapons of ${target.name}.` },
    { rule: blow.rule },
  );
};

const afflict: Handler = (hit, effect, ctx) => {
  const { target, blow, spell } = hit;
  const { status: id, damage } = effect;
  if (!id) return;
  if (id === 'helm-disabled' && !hasHelm(target))
    return narrator(ctx, target)?.add({
      kind: 'no-effect',
      rule: blow.rule,
      text: `${target.name} has no helm to disable.`,
    });
  if (isImmuneTo(target, id))
    return narrator(ctx, target)?.add({
      kind: 'no-effect',
      rule: 'creatures-as-ships',
      text: `${target.name} cannot be ${id}.`,
    });
  if (id === 'held' || id === 'ringing') endCures(target);
  const rounds =
    effect.rounds === undefined
      ? undefined
      : Math.max(1, rollDice(ctx.dice, parseDice(effect.rounds), `rounds of ${id}`));
  const status: Status = {
    id,
    rounds,
    damage,
    dc: dcOf(hit, effect),
    amount: id === 'mirror-image' ? DUPLICATES : undefined,
    other: STATUS_RULES[id].untilCastersNextTurnEnds && hit.attacker.index,
  };
  addStatus(target, STATUS_RULES[id].concentration ? extended(status, { caster: spell?.caster }) : status);
  narrator(ctx, target)?.effect(
    { id, rounds, text: `${target.name} is now under the effect: ${id}.` },
    { rule: blow.rule, detail: rounds === undefined ? undefined : `It lasts ${counted(rounds, 'round')}.` },
  );
};

const shift =
  (move: (hit: Hit, hexes: number, ctx: WayfarerContext) => void): Handler =>
  (hit, { hexes = 1, kind }, ctx) => {
    move(hit, hexes, ctx);
    narrator(ctx, hit.target)?.add({
      kind,
      rule: 'ship-spells',
      text: `${hit.target.name} is moved to ${hexText(hit.target.position)}.`,
    });
  };

/** A push of several hexes, as from a shockwave, stops at the edge of the spell's widest push. */
function push(hit: Hit, hexes: number, ctx: WayfarerContext): void {
  const { battle, target, attacker, blow } = hit;
  const edge = blow.hitEffects.find(({ kind }) => kind === 'push')?.hexes ?? hexes;
  const room = edge > 1 ? Math.max(0, edge - hexesBetween(attacker, target)) : hexes;
  pushAway(battle, target, attacker, Math.min(hexes, room), ctx);
}

const HANDLERS: Record<Exclude<EffectKind, 'extra-damage'>, Handler> = {
  critical: unlessSaved(critical),
  lingering: unlessSaved(linger),
  splash,
  'crew-damage': hurtAllAboard,
  'one-creature': hurtOne,
  'pilot-damage': unlessSaved(hurtPilot),
  grapple: unlessSaved(grapple),
  'breaking-apart': unlessSaved(startBreaking),
  fouled: unlessSaved(foul),
  iced: unlessSaved(ice),
  status: unlessSaved(afflict),
  push: unlessSaved(shift(push)),
  pull: unlessSaved(
    shift(({ battle, target, attacker, choices }, hexes, ctx) =>
      relocate(battle, target, towards(target.position, choices.centre ?? attacker.position, hexes), ctx),
    ),
  ),
};

/** Extra damage is a step of the attack itself, since it counts towards the odds. */
export function applyEffects(hit: Hit, effects: readonly HitEffect[], ctx: WayfarerContext): void {
  for (const effect of effects) {
    if (effect.kind !== 'extra-damage' && !effect.replacesDamage)
      HANDLERS[effect.kind](citing(hit, effect), effect, ctx);
  }
}
