import { narrator } from '../../../core/narrator';
import { DECLARED_FIGURES } from '../../../core/people/people.shapes';
import { spellsOffered } from '../../../core/spells/spell-figures';
import { canBePowercast } from '../../calculations/magic/powercast';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerSpell } from '../../data/shapes/spell';
import { crewAction } from '../actions/actor';
import { nearestEnemies } from '../actions/targets';
import type { Offer } from '../engine';
import { reappear } from '../hits/weapon-attack';
import { personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { STATUS_RULES } from '../model/statuses';
import { refusal } from '../refusal';
import { begin, isWarded, levelsRefusal, reportNoEffect, slotRefusal } from './casting';
import { aimsAtCrew, isHostile, type Powercast, powercastOf, RULE } from './powercast';
import { isTooHeavy, shipsStruck } from './powercast-aim';
import { effectsOf } from './powercast-attack';
import { FORM_FIELDS, formOf } from './powercast-forms';
import { slotsFrom } from './slots';

/** A ship that is too heavy for the spell, or warded from it, is struck to no effect. */
function shipsAffected(cast: Powercast): WayfarerShip[] {
  const struck = shipsStruck(cast);
  const spared = [...new Set(struck)].filter((target) => {
    if (target === cast.ship && !isHostile(cast)) return false;
    if (!isTooHeavy(cast, target)) return isWarded(cast, target, cast.name, cast.level);
    reportNoEffect(cast, target, cast.name, 'powercast');
    return true;
  });
  return struck.filter((target) => !spared.includes(target));
}

/** A spell that strikes again, or that holds people, is kept with its caster. Any other is kept by what it leaves on ships. */
function sustain(cast: Powercast): void {
  const { soul, spell, level: slotLevel, rounds } = cast;
  if (!soul || !spell || !(spell.repeats || (spell.concentration && spell.inflicts && aimsAtCrew(cast)))) return;
  soul.sustained = { spell: spell.id, slotLevel, rounds, concentration: spell.concentration ?? false };
  soul.sustainsPowercast = true;
}

function offersOf(spell: WayfarerSpell, enemies: readonly WayfarerShip[]): Offer[] {
  const { id, name, powercastRuling: ruling, damage, onWeaponHit, healing, inflicts } = spell;
  const label = `Powercast ${name}`;
  if (ruling?.timing === 'reaction' || ruling?.teleportHexes || healing) return [];
  if (!isHostile({ spell, ruling: ruling ?? {} }))
    return ruling?.hitEffects || ruling?.weaponKinds || onWeaponHit ? [{ label, spell: id }] : [];
  const reachesCrew = !onWeaponHit && (damage ?? inflicts) !== undefined;
  return enemies.flatMap(({ key: target, name: enemy }): Offer[] => [
    { label: `${label} at ${enemy}`, spell: id, target },
    ...(reachesCrew ? [{ label: `${label} at ${enemy}'s crew`, spell: id, target, aim: 'crew' as const }] : []),
  ]);
}

function powercastsOffered(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  soul: Soul | undefined,
  ctx: WayfarerContext,
): Offer[] {
  if (!soul) return [];
  const person = personOf(ship, soul);
  const spells: WayfarerSpell[] = spellsOffered(person, ctx);
  const ward = person.spells ? undefined : ctx.catalog.find('spells', 'blur');
  const isPaid = ({ id, level = 0 }: WayfarerSpell) => slotsFrom(soul, level + 1) > 0 || soul.sustained?.spell === id;
  const enemies = nearestEnemies(battle, ship);
  return [...spells, ...(ward ? [ward] : [])].flatMap((spell) =>
    canBePowercast(spell) && isPaid(spell) ? offersOf(spell, enemies) : [],
  );
}

export const powercast = crewAction({
  takes: [
    'spell',
    'level',
    'slotLevel',
    'target',
    'targets',
    'areaFt',
    'option',
    'spin',
    ...DECLARED_FIGURES,
    ...FORM_FIELDS,
  ],
  free: ({ command: { spell }, ctx }) =>
    spell !== undefined && ctx.catalog.find('spells', spell)?.powercastRuling?.timing === 'action',
  offers: powercastsOffered,
  refuse(deed) {
    const cast = powercastOf(deed);
    const { name, command, spell, ruling, again, level } = cast;
    const form = formOf(cast);
    if (ruling.timing === 'reaction')
      return refusal(RULE, `${name} is a reaction. List it in the character's reactions.`, 'spell');
    if (spell?.shipSpellKind) return refusal('PowerCast', `${name} is a ship action spell. Use cast.`, 'spell');
    const unread =
      FORM_FIELDS.find((field) => command[field] !== undefined && !form.reads.includes(field)) ??
      (command.option !== undefined && !spell?.damageChoices && 'option');
    if (unread) return refusal('PowerCast', `${name} has no use for ${unread}. Leave it out.`, unread);
    return (
      levelsRefusal(command, 'powercast') ??
      (again ? undefined : slotRefusal(cast, level + 1, 'powercast')) ??
      form.refuse(cast)
    );
  },
  apply(deed) {
    const cast = powercastOf(deed);
    const { ship, name, spell, ruling, level, again, ctx } = cast;
    const concentration =
      spell?.concentration === true ||
      effectsOf(cast).some(({ status }) => status && STATUS_RULES[status].concentration);
    if (again || begin(deed, { name, rule: 'PowerCast', level, slotLevel: level + 1, concentration })) {
      if (again)
        narrator(ctx, ship)?.add({
          kind: 'spell',
          rule: 'PowerCast',
          text: `${name} from ${ship.name} strikes again.`,
        });
      else sustain(cast);
      const left = !ruling.hitEffects && spell?.leftToGameMaster;
      if (left)
        narrator(ctx, ship)?.add({
          kind: 'spell-effect',
          rule: 'PowerCast',
          text: `A part of ${name} is left to the game master.`,
          detail: left,
        });
      formOf(cast).apply(cast, shipsAffected(cast));
    }
    if (isHostile(cast) || (cast.command.target ?? ship.key) !== ship.key) reappear(ship);
  },
});
