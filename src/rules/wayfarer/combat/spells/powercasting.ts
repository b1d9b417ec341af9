import type { DamageDice } from '../../../core/catalog/figures';
import type { Refusal } from '../../../core/encounter/combat';
import type { HitEffect } from '../../data/effects';
import type { PowercastRuling } from '../../data/shapes/spell';
import { powercast as figures } from '../../magic/powercast';
import { crewAction, type Deed, nearestEnemies, refusal, shipsNamed } from '../actions/actor';
import { boost, recipientsOf, recipientsRefusal } from '../actions/recipients';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { playStrike } from '../hits/strike';
import { reappear } from '../hits/weapon-attack';
import { type Blow, partsOf } from '../model/blow';
import { addStatus, type Fighter } from '../model/fighter';
import { log } from '../model/log';
import { hexText, relocate } from '../model/space';
import { STATUS_RULES } from '../model/statuses';
import { begin, rangeRefusal, slotRefusal, spellOf, spellStrike } from './casting';

const RULE = 'Powercast and Space Rulings';
const SMITE_ROUNDS = 10;
const LARGEST_AMOUNT = 99_999;

interface Powercast extends Deed {
  name: string;
  slotLevel: number;
  maxTons: number;
  reachHexes: number;
  ruling: Partial<PowercastRuling>;
  dice: DamageDice[];
  /** The caster's own ship, where the command names none. */
  targets: Fighter[];
}

function powercastOf(deed: Deed): Powercast {
  const { battle, ship, command, ctx } = deed;
  const { spell, level, rangeFt, areaFt, damage = [], damageDice = [] } = command;
  const { slotLevel, maxTons, rangeHexes, areaHexes, powercastRuling } = figures.run(
    { spell, level, rangeFt, areaFt },
    { ...ctx, trace: undefined },
  );
  const known = spell === undefined ? undefined : ctx.catalog.find('spells', spell);
  const given = [
    ...damageDice,
    ...damage.map(({ amount, type }) => ({ dice: String(Math.min(amount, LARGEST_AMOUNT)), type })),
  ];
  const targets = [...new Set(shipsNamed(battle, command))];
  return {
    ...deed,
    name: powercastRuling?.name ?? known?.name ?? spell ?? 'a spell',
    slotLevel,
    maxTons,
    reachHexes: rangeHexes === undefined && areaHexes === undefined ? Infinity : (rangeHexes ?? 0) + (areaHexes ?? 0),
    ruling: powercastRuling ?? {},
    dice: given.length > 0 ? given : (known?.damage ?? []),
    targets: targets.length > 0 ? targets : [ship],
  };
}

/** The ruling's effects, with the damage sent where the ruling sends it. */
function effectsOf({ ruling, dice }: Powercast): HitEffect[] {
  const own = ruling.hitEffects ?? [];
  return ruling.hurtsPilot ? [{ kind: 'pilot-damage', damage: dice }, ...own] : own;
}

function blowOf(cast: Powercast): Blow {
  const { name, ruling, dice, command } = cast;
  const { failsWithoutPilot, ignoresThreshold, neverMisses, hurtsPilot } = ruling;
  return {
    name,
    rule: ruling.id ? RULE : 'PowerCast',
    parts: hurtsPilot ? [] : partsOf(dice, '/damageDice'),
    magicBonus: 0,
    hitEffects: effectsOf(cast),
    missEffects: [],
    save: command.save,
    failsWithoutPilot,
    ignoresThreshold,
    neverMisses: neverMisses === true || dice.length === 0,
    stoppedByShield: neverMisses,
  };
}

/** One way that a powercast spell works, chosen by its ruling. */
interface Form {
  refuse(cast: Powercast): Refusal | undefined;
  apply(cast: Powercast): void;
}

const weaponOf = ({ ship, command: { weapon }, ruling }: Powercast) =>
  ship.design.arms.find(
    ({ key, kind, entry }) => ruling.weaponKinds?.includes(kind) && [undefined, key, entry.id].includes(weapon),
  );

const smite: Form = {
  refuse: (cast) =>
    weaponOf(cast)
      ? undefined
      : refusal(
          RULE,
          `${cast.name} goes on a weapon of these kinds: ${cast.ruling.weaponKinds?.join(', ')}.`,
          'weapon',
        ),
  apply(cast) {
    const { ship, ruling, dice, command, person } = cast;
    // Damage that passes the threshold is dealt by the effect, round after round.
    const effects = effectsOf(cast).map((effect) =>
      effect.status && ruling.ignoresThreshold && dice.length > 0 ? { ...effect, damage: dice } : effect,
    );
    const save = command.save && { dc: person.spellDc, ...command.save };
    const damage = ruling.hurtsPilot || ruling.ignoresThreshold ? [] : dice;
    const rider = { effects, save, advantageFromTons: ruling.saveAdvantageFromTons, spell: spellOf(cast) };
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

const blessing: Form = {
  refuse: (cast) => recipientsRefusal(cast, mostBlessed(cast), RULE),
  apply(cast) {
    const { caster } = spellOf(cast);
    for (const { status: id, rounds } of cast.ruling.hitEffects ?? [])
      if (id) boost(cast.ship, recipientsOf(cast, mostBlessed(cast)), { id, rounds: Number(rounds), caster });
  },
};

const teleport: Form = {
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
        playStrike(spellStrike(cast, target, { ...blowOf(cast), save: command.save ?? { ability: 'con' } }), ctx) ===
          'saved';
      if (resisted || !command.position) continue;
      relocate(battle, target, command.position);
      log(target, ctx)?.add('teleport', RULE, `${target.name} reappears at ${hexText(target.position)}.`);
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
  refuse({ command, dice, ruling, name }) {
    partsOf(dice, '/damageDice');
    const hostile = dice.length > 0 || ruling.hitEffects !== undefined || command.save !== undefined;
    if (hostile && command.target === undefined && !command.targets)
      return refusal('PowerCast', `Name the ships that ${name} is aimed at.`, 'target');
    return ruling.failsWithoutPilot && !command.save
      ? refusal(RULE, `${name} calls for a save. Give it as save.`, 'save')
      : undefined;
  },
  apply(cast) {
    const blow = blowOf(cast);
    if (cast.dice.length + blow.hitEffects.length === 0 && !blow.save) return;
    for (const target of cast.targets) {
      const strike = spellStrike(cast, target, blow);
      strike.advantage ||= cast.ruling.advantageAgainstMetal === true && target.design.body.material === 'metal';
      playStrike(strike, cast.ctx);
    }
  },
};

function formOf({ ruling }: Powercast): Form {
  if (ruling.weaponKinds) return smite;
  if (ruling.recipients) return blessing;
  if (ruling.teleportHexes) return teleport;
  return ruling.friendly ? boon : attack;
}

function targetsRefusal(cast: Powercast): Refusal | undefined {
  const field = cast.command.targets ? 'targets' : 'target';
  const aimed =
    cast.command[field] !== undefined ||
    cast.ruling.hitEffects !== undefined ||
    cast.ruling.teleportHexes !== undefined;
  for (const target of aimed && !cast.ruling.weaponKinds && !cast.ruling.recipients ? cast.targets : []) {
    if (target.out !== undefined)
      return refusal('Ship Combat', `${target.name} is out of the battle. Name another ship.`, field);
    if (target.design.body.tonnage > cast.maxTons)
      return refusal('powercast', `At this level it affects ships of up to ${cast.maxTons} tons.`, field);
    const far = rangeRefusal(cast, target.position, cast.reachHexes, 'powercast', field);
    if (far) return far;
  }
  return undefined;
}

const FORM_FIELDS = [
  ['weapon', smite],
  ['recipients', blessing],
  ['position', teleport],
] as const;

export const powercast = crewAction({
  takes: [
    'spell',
    'level',
    'target',
    'targets',
    'damage',
    'damageDice',
    'save',
    'rangeFt',
    'areaFt',
    'weapon',
    'recipients',
    'position',
    'spin',
  ],
  free: (deed) => powercastOf(deed).ruling.timing === 'action',
  offers(battle, ship, soul) {
    if (!soul?.slots.some((left) => left > 0)) return [];
    const darts = { spell: 'magic-missile', damageDice: [{ dice: '3d4+3', type: 'force' as const }], rangeFt: 120 };
    const enemies = nearestEnemies(battle, ship).map(({ key, name }) => ({
      label: `Powercast Magic Missile at ${name}`,
      ...darts,
      target: key,
    }));
    return [...enemies, { label: 'Powercast Blur on the ship', spell: 'blur' }];
  },
  refuse(deed) {
    const cast = powercastOf(deed);
    const form = formOf(cast);
    if (cast.ruling.timing === 'reaction')
      return refusal(RULE, `${cast.name} is a reaction. List it in the character's reactions.`, 'spell');
    const [unread] = FORM_FIELDS.find(([field, reader]) => cast.command[field] !== undefined && reader !== form) ?? [];
    if (unread) return refusal('PowerCast', `${cast.name} has no use for ${unread}. Leave it out.`, unread);
    return slotRefusal(cast, cast.slotLevel, 'powercast') ?? form.refuse(cast) ?? targetsRefusal(cast);
  },
  apply(deed) {
    const cast = powercastOf(deed);
    const form = formOf(cast);
    const concentration =
      form === smite || effectsOf(cast).some(({ status }) => status && STATUS_RULES[status].concentration);
    if (begin(deed, { name: cast.name, rule: 'PowerCast', slotLevel: cast.slotLevel, concentration })) form.apply(cast);
    if (cast.targets.some((target) => target !== deed.ship)) reappear(deed.ship);
  },
});
