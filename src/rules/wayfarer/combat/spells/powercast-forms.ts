import type { DamageDice, SavingThrow } from '../../../core/catalog/figures';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { HitEffect } from '../../data/effects';
import type { PowercastRuling } from '../../data/shapes/spell';
import type { Deed } from '../actions/actor';
import { boost, recipientsOf, recipientsRefusal } from '../actions/recipients';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { playStrike } from '../hits/strike';
import { type Blow, partsOf } from '../model/blow';
import { answersTo } from '../model/design';
import { addStatus } from '../model/figures';
import type { WayfarerShip } from '../model/ship';
import { flowBurns, hexText, relocate } from '../model/space';
import { refusal } from '../refusal';
import { rangeRefusal, spellOf, spellStrike } from './casting';

export const RULE = 'Powercast and Space Rulings';
const SMITE_ROUNDS = 10;

export interface Powercast extends Deed {
  name: string;
  slotLevel: number;
  maxTons: number;
  reachHexes: number;
  ruling: Partial<PowercastRuling>;
  dice: DamageDice[];
  save: SavingThrow | undefined;
  /** What it adds in the Phlogiston, hit or miss. */
  flowDamage: DamageDice[] | undefined;
  /** The caster's own ship, where the command names none. */
  targets: WayfarerShip[];
}

/** The ruling's effects, with the damage sent where the ruling sends it. */
export function effectsOf({ ruling, dice }: Powercast): HitEffect[] {
  const own = ruling.hitEffects ?? [];
  return ruling.hurtsPilot ? [{ kind: 'pilot-damage', damage: dice }, ...own] : own;
}

function blowOf(cast: Powercast): Blow {
  const { name, ruling, dice, save } = cast;
  const { failsWithoutPilot, ignoresThreshold, neverMisses, hurtsPilot } = ruling;
  return {
    name,
    rule: ruling.id ? RULE : 'PowerCast',
    parts: hurtsPilot ? [] : partsOf(dice, '/damageDice'),
    magicBonus: 0,
    magical: true,
    hitEffects: effectsOf(cast),
    missEffects: [],
    save,
    failsWithoutPilot,
    ignoresThreshold,
    neverMisses: neverMisses === true || (dice.length === 0 && !ruling.attacks),
    stoppedByShield: neverMisses,
  };
}

/** One way that a powercast spell works, chosen by its ruling. */
interface Form {
  refuse(cast: Powercast): Refusal | undefined;
  apply(cast: Powercast): void;
}

const weaponOf = ({ ship, command: { weapon }, ruling }: Powercast) =>
  ship.design.arms.find((arm) => ruling.weaponKinds?.includes(arm.kind) && answersTo(arm, weapon));

export const smite: Form = {
  refuse: (cast) =>
    weaponOf(cast)
      ? undefined
      : refusal(
          RULE,
          `${cast.name} goes on a weapon of these kinds: ${cast.ruling.weaponKinds?.join(', ')}.`,
          'weapon',
        ),
  apply(cast) {
    const { ship, ruling, dice, person } = cast;
    // Damage that passes the threshold is dealt by the effect, round after round.
    const effects = effectsOf(cast).map((effect) =>
      effect.status && ruling.ignoresThreshold && dice.length > 0 ? { ...effect, damage: dice } : effect,
    );
    const save = cast.save && { dc: person.spellDc, ...cast.save };
    const damage = ruling.hurtsPilot || ruling.ignoresThreshold ? [] : dice;
    const rider = {
      effects,
      save,
      advantageFromTons: ruling.saveAdvantageFromTons,
      spell: spellOf(cast),
      level: cast.slotLevel - 1,
    };
    addStatus(ship, {
      id: 'smite',
      on: weaponOf(cast)?.key,
      rounds: SMITE_ROUNDS,
      caster: spellOf(cast).caster,
      damage,
      rider,
    });
  },
};

const mostBlessed = ({ ruling: { recipients = 1, level = 0 }, slotLevel }: Powercast): number =>
  recipients + (level > 0 ? slotLevel - 1 - level : 0);

export const blessing: Form = {
  refuse: (cast) => recipientsRefusal(cast, mostBlessed(cast), RULE),
  apply(cast) {
    const { caster } = spellOf(cast);
    for (const { status: id, rounds } of cast.ruling.hitEffects ?? [])
      if (id) boost(cast.ship, recipientsOf(cast, mostBlessed(cast)), { id, rounds: Number(rounds), caster });
  },
};

export const teleport: Form = {
  refuse(cast) {
    const { position } = cast.command;
    if (!position || cast.targets.length > 1)
      return refusal(RULE, 'Give one ship, and the position that it goes to.', 'position');
    return rangeRefusal(cast, position, cast.ruling.teleportHexes ?? 0, RULE, 'position');
  },
  apply(cast) {
    const { battle, ship, command, ctx } = cast;
    for (const target of cast.targets) {
      const resisted =
        target.side !== ship.side &&
        playStrike(spellStrike(cast, target, { ...blowOf(cast), save: cast.save ?? { ability: 'con' } }), ctx) ===
          'saved';
      if (resisted || !command.position) continue;
      relocate(battle, target, command.position, ctx);
      narrator(ctx, target)?.add({
        kind: 'teleport',
        rule: RULE,
        text: `${target.name} reappears at ${hexText(target.position)}.`,
      });
    }
  },
};

const boon: Form = {
  refuse: () => undefined,
  apply(cast) {
    for (const target of cast.targets)
      applyEffects(bareHit(cast.battle, cast.ship, target, RULE, spellOf(cast)), effectsOf(cast), cast.ctx);
  },
};

const attack: Form = {
  refuse({ command, dice, ruling, name, save }) {
    partsOf(dice, '/damageDice');
    const hostile = dice.length > 0 || ruling.hitEffects !== undefined || save !== undefined;
    return hostile && command.target === undefined && !command.targets
      ? refusal('PowerCast', `Name the ships that ${name} is aimed at.`, 'target')
      : undefined;
  },
  apply(cast) {
    const blow = blowOf(cast);
    if (cast.dice.length + blow.hitEffects.length === 0 && !blow.save) return;
    for (const target of cast.targets) {
      const { battle, ship, flowDamage: damage } = cast;
      const sparks: HitEffect[] = damage && flowBurns(battle, ship, target) ? [{ kind: 'extra-damage', damage }] : [];
      const strike = spellStrike(cast, target, {
        ...blow,
        hitEffects: [...blow.hitEffects, ...sparks],
        missEffects: sparks,
      });
      strike.advantage ||= cast.ruling.advantageAgainstMetal === true && target.design.body.material === 'metal';
      playStrike(strike, cast.ctx);
    }
  },
};

export function formOf({ ruling }: Powercast): Form {
  if (ruling.weaponKinds) return smite;
  if (ruling.recipients) return blessing;
  if (ruling.teleportHexes) return teleport;
  return ruling.friendly ? boon : attack;
}
