import type { Refusal } from '../../../core/encounter/combat';
import { sameHex } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import { totalOf } from '../../../core/people/personal-attack';
import { type Member, memberNamed } from '../../../core/people/vitals';
import { heal } from '../../../core/people/wounds';
import { boost, recipientsOf, recipientsRefusal } from '../actions/recipients';
import type { WayfarerCommand } from '../battle.shapes';
import { afterCasualties } from '../hits/casualties';
import { rollAll } from '../hits/damage';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { playStrike } from '../hits/strike';
import { answersTo } from '../model/design';
import { addStatus } from '../model/figures';
import type { WayfarerShip } from '../model/ship';
import { hexText, relocate } from '../model/space';
import { refusal } from '../refusal';
import { rangeRefusal, spellOf, spellStrike } from './casting';
import { isHostile, type Powercast, RULE } from './powercast';
import { aimRefusal, targetsOf } from './powercast-aim';
import { attack, blowOf, effectsOf, hullDiceOf, pilotDamageOf, refuseAttack } from './powercast-attack';

export const FORM_FIELDS = ['weapon', 'recipients', 'position', 'ability', 'aim', 'targetCharacter'] as const;

/** One way that a powercast spell works. */
interface Form {
  reads: readonly (keyof WayfarerCommand)[];
  refuse(cast: Powercast): Refusal | undefined;
  apply(cast: Powercast, struck: readonly WayfarerShip[]): void;
}

const weaponOf = ({ ship, command: { weapon }, ruling }: Powercast) =>
  ship.design.arms.find((arm) => ruling.weaponKinds?.includes(arm.kind) && answersTo(arm, weapon));

const smite: Form = {
  reads: ['weapon'],
  refuse: (cast) =>
    weaponOf(cast)
      ? undefined
      : refusal(
          RULE,
          `${cast.name} goes on a weapon of these kinds: ${cast.ruling.weaponKinds?.join(', ')}.`,
          'weapon',
        ),
  apply(cast) {
    const { ship, ruling, level, rounds } = cast;
    const spell = spellOf(cast);
    const rider = {
      effects: effectsOf(cast),
      sureEffects: [...pilotDamageOf(cast), ...(ruling.sureEffects ?? [])],
      save: cast.attack.save,
      advantageFromTons: ruling.saveAdvantageFromTons,
      spell,
      level,
    };
    addStatus(ship, {
      id: 'smite',
      on: weaponOf(cast)?.key,
      rounds,
      caster: spell.caster,
      damage: hullDiceOf(cast),
      rider,
    });
  },
};

/** Hex and its like add their dice to the hits of the caster's ship: on one target, or for a spell on the caster on any. */
const mark: Form = {
  reads: ['ability'],
  refuse: aimRefusal,
  apply(cast, [target]) {
    const { ship, person, spell, command, dice: damage, rounds, level: amount, ruling } = cast;
    if (!target) return;
    const other = target === ship ? undefined : target.index;
    const ability = command.ability ?? (ruling.marksTarget ? 'str' : undefined);
    const { caster } = spellOf(cast);
    addStatus(ship, {
      id: 'marking',
      on: person.key,
      other,
      spell: spell?.id,
      damage,
      rounds,
      amount,
      ability,
      caster,
    });
  },
};

const mostBlessed = ({ ruling: { recipients = 1, level: lowest = 0 }, level }: Powercast): number =>
  recipients + (lowest > 0 ? level - lowest : 0);

const blessing: Form = {
  reads: ['recipients'],
  refuse: (cast) => recipientsRefusal(cast, mostBlessed(cast), RULE),
  apply(cast) {
    const { caster } = spellOf(cast);
    for (const { status: id, rounds } of cast.ruling.hitEffects ?? [])
      if (id) boost(cast.ship, recipientsOf(cast, mostBlessed(cast)), { id, rounds: Number(rounds), caster });
  },
};

const teleport: Form = {
  reads: ['position'],
  refuse(cast) {
    const { position } = cast.command;
    if (!position) return refusal(RULE, 'Give the position that the ship goes to.', 'position');
    if (cast.battle.ships.some((other) => other.out === undefined && sameHex(other.position, position)))
      return refusal(RULE, 'A ship is in that hex. Give a free one.', 'position');
    return aimRefusal(cast) ?? rangeRefusal(cast, position, cast.ruling.teleportHexes ?? 0, RULE, 'position');
  },
  apply(cast, [target]) {
    const { battle, ship, command, ctx } = cast;
    if (!target || !command.position) return;
    const blow = { ...blowOf(cast), save: cast.attack.save ?? { ability: 'con' as const } };
    if (target.side !== ship.side && playStrike(spellStrike(cast, target, blow), ctx) === 'saved') return;
    relocate(battle, target, command.position, ctx);
    const text = `${target.name} reappears at ${hexText(target.position)}.`;
    narrator(ctx, target)?.add({ kind: 'teleport', rule: RULE, text });
  },
};

const patientOf = (cast: Powercast, ship = cast.ship): Member =>
  memberNamed(ship, cast.command.targetCharacter ?? cast.person.key, '/targetCharacter');

const healing: Form = {
  reads: ['targetCharacter'],
  refuse(cast) {
    const [target] = targetsOf(cast);
    if (target?.side !== cast.ship.side) return refusal('casting', "Healing is for the caster's own side.", 'target');
    const { person, vitals } = patientOf(cast, target);
    return vitals.dead ? refusal('casting', `${person.name} is dead.`, 'targetCharacter') : aimRefusal(cast);
  },
  apply(cast, [target]) {
    if (!target) return;
    heal(patientOf(cast, target), totalOf(rollAll(cast.dice, cast.name, cast.ctx)), cast.ctx);
    afterCasualties(cast.battle, target, cast.ctx);
  },
};

const boon: Form = {
  reads: [],
  refuse: aimRefusal,
  apply(cast, struck) {
    const { battle, ship, ctx } = cast;
    for (const target of struck) applyEffects(bareHit(battle, ship, target, RULE, spellOf(cast)), effectsOf(cast), ctx);
  },
};

const strike: Form = {
  reads: ['aim', 'targetCharacter'],
  refuse: (cast) => aimRefusal(cast) ?? refuseAttack(cast),
  apply: attack,
};

const burst: Form = { ...strike, reads: [...strike.reads, 'position'] };

export function formOf(cast: Powercast): Form {
  const { spell, ruling, area } = cast;
  if (ruling.weaponKinds) return smite;
  if (spell?.onWeaponHit) return mark;
  if (ruling.recipients) return blessing;
  if (ruling.teleportHexes) return teleport;
  if (spell?.healing) return healing;
  if (!isHostile(cast)) return boon;
  return area ? burst : strike;
}
