import type { DamageDice, DamageType } from '../../core/catalog/figures';
import { type DiceExpression, meanOf, parseDice } from '../../core/dice/expression';
import { sumOf, tidy } from '../../core/numbers';
import { mapped } from '../../core/objects';
import { atPath, invalidRequest } from '../../core/problem';
import { weaponFittings } from '../../core/ship/custom-weapon';
import { eachWeapon, fitting, type Fitting, fittings } from '../../core/ship/fittings';
import { totalOf } from '../../core/ship/totals';
import { Trace } from '../../core/trace';
import type { SkyshipsAmmunition } from '../data/ammunition';
import { SKYSHIP_HELM, type SkyshipsHelm, type SkyshipsMagicItem } from '../data/helms';
import type { SkyshipsModification } from '../data/modifications';
import type { SkyshipsWeapon } from '../data/weapons';
import { type Body, bodyOf } from './body';
import type { SkyshipsContext } from './context';
import { type Roster, rosterOf } from './crew';
import { peopleOf, type Person } from './people';
import type { SkyshipsSpec, SkyshipsWeaponChoice } from './ship.shapes';

export interface DamageRoll {
  dice: DiceExpression;
  type: DamageType | undefined;
}

export interface SiegeEngine {
  key: string;
  index: number;
  entry: SkyshipsWeapon;
  /** Its name within a sentence. */
  label: string;
  heavy: boolean;
  damage: readonly DamageRoll[];
  meanDamage: number;
  attackBonus: number;
  /** A shot at this range or less is too close; -1 where none is. */
  minFt: number;
  normalFt: number;
  longFt: number;
  crew: number;
  roundsPerShot: number;
  ac: number;
  hp: number;
  threshold: number;
}

type HelmFigures = Required<
  Pick<SkyshipsHelm, 'ac' | 'hp' | 'resistances' | 'immunities' | 'bubbleFt' | 'powerUpMinutes' | 'pilotLevelsPerMph'>
>;

/** A ship as built: everything that no battle can change, worked out once. */
export interface SkyshipsDesign {
  spec: SkyshipsSpec;
  body: Body;
  helm: HelmFigures;
  helmFitting: Fitting<SkyshipsHelm>;
  weapons: readonly Fitting<SkyshipsWeapon, SkyshipsWeaponChoice>[];
  modifications: readonly Fitting<SkyshipsModification>[];
  ammunition: readonly Fitting<SkyshipsAmmunition>[];
  magicItems: readonly Fitting<SkyshipsMagicItem>[];
  engines: readonly SiegeEngine[];
  engineCrew: number;
  crew: Roster;
  /** The first is the pilot. */
  people: readonly [Person, ...Person[]];
  hp: number;
  threshold: number;
  /** Before the pilot and any lower sails. */
  speedMph: number;
  deployedMph: number;
  checkBonus: number;
  contestBonus: number;
  /** Added to a ram for each mph. */
  prow: DiceExpression | undefined;
}

export const damageRolls = (damage: readonly DamageDice[]): DamageRoll[] =>
  mapped(damage, ({ dice, type }) => ({ dice: parseDice(dice), type }));

/** A homebrew engine takes the light ballista's figures for those that it leaves out. */
function engineOf({ entry }: Fitting<SkyshipsWeapon, SkyshipsWeaponChoice>, key: string, index: number): SiegeEngine {
  const damage = damageRolls(entry.damage ?? [{ dice: '1d10', type: 'piercing' }]);
  const normalFt = entry.rangeFt?.normal ?? entry.rangeFt?.long ?? 60;
  return {
    key,
    index,
    entry,
    label: entry.name.toLowerCase(),
    heavy: entry.mount?.toLowerCase() === 'heavy',
    damage,
    meanDamage: sumOf(damage, ({ dice }) => meanOf(dice)),
    attackBonus: entry.attackBonus ?? 0,
    minFt: entry.rangeFt?.min || -1,
    normalFt,
    longFt: entry.rangeFt?.long ?? 4 * normalFt,
    crew: entry.crew ?? 1,
    roundsPerShot: entry.roundsPerShot ?? 1,
    ac: entry.ac ?? 15,
    hp: entry.hp ?? 30,
    threshold: entry.damageThreshold ?? 5,
  };
}

const ENGINE_FIGURES = ['damage', 'rangeFt', 'crew', 'roundsPerShot', 'ac', 'hp', 'damageThreshold'] as const;

function traceWeapons(weapons: SkyshipsDesign['weapons'], spec: SkyshipsSpec, body: Body, trace: Trace): void {
  if (!spec.weapons && !body.monster) {
    const names = weapons.map(({ entry, count }) => `${count} × ${entry.name}`).join(', ');
    trace.add(body.rule, `By default the ship has its hull's standard engines: ${names || 'none'}.`);
  }
  for (const { entry } of weapons) {
    if (entry.provenance !== 'homebrew') continue;
    const lacking = ENGINE_FIGURES.filter((field) => entry[field] === undefined);
    if (lacking.length > 0) trace.add('Siege Weapons', `${entry.name} has a light ballista's ${lacking.join(', ')}.`);
  }
}

function helmOf(
  spec: SkyshipsSpec,
  items: SkyshipsDesign['magicItems'],
  body: Body,
  ctx: SkyshipsContext,
): Fitting<SkyshipsHelm> {
  if (spec.helm) return fitting(ctx.catalog, 'helms', spec.helm, '/helm');
  const item = items.find(({ entry }) => entry.helmId);
  const helm = fitting(
    ctx.catalog,
    'helms',
    { id: item?.entry.helmId ?? SKYSHIP_HELM.id, costGp: item?.costGp },
    '/helm',
  );
  if (!body.monster) ctx.trace?.add('Skyship Helms', `By default the helm is the ${helm.entry.name}.`);
  return helm;
}

const helmFigures = (helm: SkyshipsHelm): HelmFigures => ({
  ac: helm.ac ?? SKYSHIP_HELM.ac,
  hp: helm.hp ?? SKYSHIP_HELM.hp,
  resistances: helm.resistances ?? SKYSHIP_HELM.resistances,
  immunities: helm.immunities ?? SKYSHIP_HELM.immunities,
  bubbleFt: helm.bubbleFt ?? SKYSHIP_HELM.bubbleFt,
  powerUpMinutes: helm.powerUpMinutes ?? SKYSHIP_HELM.powerUpMinutes,
  pilotLevelsPerMph: helm.pilotLevelsPerMph ?? SKYSHIP_HELM.pilotLevelsPerMph,
});

function hullPoints(body: Body, modifications: SkyshipsDesign['modifications'], ctx: SkyshipsContext): number {
  const asPercent = ctx.houseRules.is('plating-hp', 'percent');
  const bonus = totalOf(modifications, 'hpBonus');
  const percent = totalOf(modifications, 'hpPercent') + (asPercent ? bonus : 0);
  const flat = asPercent ? 0 : bonus;
  const hp = Math.max(1, Math.floor(tidy((body.hp * (100 + percent)) / 100)) + flat);
  if (hp !== body.hp) ctx.trace?.add('plating-hp', `Hull points are ${body.hp} + ${percent}% + ${flat} = ${hp}.`);
  return hp;
}

function checkCondition({ condition }: SkyshipsSpec, design: SkyshipsDesign): void {
  if (!condition) return;
  const { hp, body, helm, crew, engines } = design;
  const limits = {
    hp,
    hpAfterCrewRepair: hp,
    cripplingPointsAfterCrewRepair: body.cripplingPoints,
    cripplingPoints: body.cripplingPoints,
    helmHp: helm.hp,
    crewDamage: crew.poolHp,
  };
  for (const field of Object.keys(limits) as (keyof typeof limits)[]) {
    if ((condition[field] ?? 0) <= limits[field]) continue;
    throw invalidRequest(`For this ship ${field} is at most ${limits[field]}.`, `/condition/${field}`);
  }
  condition.weapons?.forEach(({ key, hp: now = 0 }, index) => {
    const engine = engines.find((one) => one.key === key);
    const path = `/condition/weapons/${index}`;
    if (!engine) throw invalidRequest(`The ship has no engine with the key "${key}".`, `${path}/key`);
    if (now > engine.hp) throw invalidRequest(`${key} has at most ${engine.hp} hit points.`, `${path}/hp`);
  });
}

/** Problems point into the ship. */
export function build(spec: SkyshipsSpec, ctx: SkyshipsContext): SkyshipsDesign {
  const body = bodyOf(spec, ctx);
  const magicItems = fittings(ctx.catalog, 'magic-items', spec.magicItems, '/magicItems');
  const helmFitting = helmOf(spec, magicItems, body, ctx);
  const modifications = fittings(ctx.catalog, 'modifications', spec.modifications, '/modifications');
  const choices: readonly SkyshipsWeaponChoice[] = spec.weapons ?? body.armament;
  const weapons = weaponFittings(ctx.catalog, choices);
  if (ctx.trace) traceWeapons(weapons, spec, body, ctx.trace);
  let index = 0;
  const engines = eachWeapon(weapons, (one, key) => engineOf(one, key, index++));
  const engineCrew = sumOf(engines, ({ crew }) => crew);
  // A creature has no crew or pilot whose defaults are worth a line.
  const aboard = body.monster ? { ...ctx, trace: undefined } : ctx;
  const prow = modifications.find(({ entry }) => entry.ramDicePerMph)?.entry.ramDicePerMph;
  const design: SkyshipsDesign = {
    spec,
    body,
    helm: helmFigures(helmFitting.entry),
    helmFitting,
    weapons,
    modifications,
    ammunition: fittings(ctx.catalog, 'ammunition', spec.ammunition, '/ammunition'),
    magicItems,
    engines,
    engineCrew,
    crew: rosterOf(spec.crew ?? {}, body.crewMin + engineCrew, aboard),
    people: peopleOf(spec, aboard),
    hp: hullPoints(body, modifications, ctx),
    threshold: Math.max(0, body.threshold + totalOf(modifications, 'thresholdBonus')),
    speedMph: Math.max(1, body.speedMph + totalOf(modifications, 'speedBonusMph')),
    deployedMph: totalOf(modifications, 'deployedSpeedBonusMph'),
    checkBonus: totalOf(modifications, 'checkBonus'),
    contestBonus: totalOf(modifications, 'contestBonus'),
    prow: prow === undefined ? undefined : parseDice(prow),
  };
  checkCondition(spec, design);
  return design;
}

export const buildAt = (field: string, spec: SkyshipsSpec, ctx: SkyshipsContext): SkyshipsDesign =>
  atPath(`/${field}`, () => build(spec, ctx));
