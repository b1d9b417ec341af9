import type { Refusal } from '../../../core/encounter/combat';
import { powercast as figures, rulingOn } from '../../calculations/magic/powercast';
import { untraced } from '../../data/context';
import { crewAction, type Deed } from '../actions/actor';
import { goneRefusal, nearestEnemies, shipsNamed } from '../actions/targets';
import type { Offer } from '../engine';
import { reappear } from '../hits/weapon-attack';
import type { WayfarerShip } from '../model/ship';
import { STATUS_RULES } from '../model/statuses';
import { refusal } from '../refusal';
import { begin, isWarded, rangeRefusal, reportNoEffect, slotRefusal } from './casting';
import { blessing, effectsOf, formOf, type Powercast, RULE, smite, teleport } from './powercast-forms';

const LARGEST_AMOUNT = 99_999;

function powercastOf(deed: Deed): Powercast {
  const { battle, ship, command, soul, person, ctx } = deed;
  const { spell, level, areaFt, damage = [], damageDice = [] } = command;
  const known = spell === undefined ? undefined : ctx.catalog.find('spells', spell);
  // The figures of a spell with a table belong to its rows.
  const own = known?.tableId ? undefined : known;
  const rangeFt = command.rangeFt ?? known?.reachFt;
  const { slotLevel, maxTons, rangeHexes, areaHexes, powercastRuling } = figures.run(
    { spell, level, rangeFt, areaFt },
    untraced(ctx),
  );

  const given = [
    ...damageDice,
    ...damage.map(({ amount, type }) => ({ dice: String(Math.min(amount, LARGEST_AMOUNT)), type })),
  ];
  const targets = [...new Set(shipsNamed(battle, command))];
  return {
    battle,
    ship,
    command,
    soul,
    person,
    ctx,
    name: powercastRuling?.name ?? known?.name ?? spell ?? 'a spell',
    slotLevel,
    maxTons,
    reachHexes: rangeHexes === undefined && areaHexes === undefined ? Infinity : (rangeHexes ?? 0) + (areaHexes ?? 0),
    ruling: powercastRuling ?? {},
    dice: given.length > 0 ? given : (own?.damage ?? []),
    save: command.save ?? powercastRuling?.save ?? own?.save,
    flowDamage: own?.flowDamage,
    targets: targets.length > 0 ? targets : [ship],
  };
}

const isTooHeavy = ({ maxTons }: Powercast, target: WayfarerShip): boolean => target.design.body.tonnage > maxTons;

/** A player may try a spell on a hidden ship that is too heavy for it, and it has no effect there, nor on a warded ship. */
function onThoseAffected(cast: Powercast): Powercast {
  const spared = cast.targets.filter((target) => cast.ctx.hides(target) && isTooHeavy(cast, target));
  for (const target of spared) reportNoEffect(cast, target, cast.name, 'powercast');
  return {
    ...cast,
    targets: cast.targets.filter(
      (target) => !spared.includes(target) && !isWarded(cast, target, cast.name, cast.slotLevel - 1),
    ),
  };
}

function targetsRefusal(cast: Powercast): Refusal | undefined {
  const field = cast.command.targets ? 'targets' : 'target';
  const { weaponKinds, recipients, hitEffects, teleportHexes } = cast.ruling;
  const aimed = (cast.command[field] ?? hitEffects ?? teleportHexes) !== undefined;
  if (!aimed || weaponKinds || recipients) return undefined;
  for (const target of cast.targets) {
    if (target.out !== undefined) return goneRefusal(target, field);
    if (isTooHeavy(cast, target) && !cast.ctx.hides(target))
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
  free: ({ command }) => rulingOn(command.spell)?.timing === 'action',
  offers(battle, ship, soul) {
    if (!soul?.slots.some((left) => left > 0)) return [];
    const enemies = nearestEnemies(battle, ship).map(({ key, name }): Offer => ({
      label: `Powercast Magic Missile at ${name}`,
      spell: 'magic-missile',
      damageDice: [{ dice: '3d4+3', type: 'force' }],
      rangeFt: 120,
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
    const { name, slotLevel } = cast;
    const concentration =
      form === smite || effectsOf(cast).some(({ status }) => status && STATUS_RULES[status].concentration);
    if (begin(deed, { name, rule: 'PowerCast', level: slotLevel - 1, slotLevel, concentration }))
      form.apply(onThoseAffected(cast));
    if (cast.targets.some((target) => target !== deed.ship)) reappear(deed.ship);
  },
});
