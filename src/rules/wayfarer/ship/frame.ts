import { abilityModifier } from '../../core/numbers';
import { invalidRequest, notAllowed } from '../../core/problem';
import { type CustomHull, figuresOfHull } from '../../core/ship/custom-hull';
import { fittings } from '../../core/ship/fittings';
import type { WayfarerContext } from '../data/context';
import { OBJECT_IMMUNITIES } from '../data/damage-types';
import type { HullSummoning, WayfarerHull } from '../data/shapes/hull';
import type { Body, Frame, StatBlock } from './design';
import type { WayfarerSpec } from './spec';
import { creatureAsHull, creatureBlock, sampleAsHull, sampleBlock } from './stat-blocks';

const SOURCES = ['hull', 'customHull', 'sampleShip', 'creature'] as const;
const SUMMONING_FIELDS = ['spellLevel', 'fromItem'] as const;
const SHORING_WOOD_LB = 50;

/** What a custom or homebrew hull has where it gives no figure. */
const FALLBACKS = { ac: 15, hp: 100, damageThreshold: 0, tonnage: 10, cargoTons: 0, crewMin: 1 };

const CUSTOM = {
  id: 'custom-hull',
  ruleset: 'wayfarer',
  name: 'Custom hull',
  summary: "The request's own hull.",
  source: 'What Is A Ship?',
  provenance: 'homebrew',
} as const;

function bodyOf(hull: WayfarerHull, ctx: WayfarerContext): Body {
  const figure = (name: keyof typeof FALLBACKS): number => {
    if (hull[name] === undefined) ctx.trace?.add('What Is A Ship?', `With no ${name} given, it is ${FALLBACKS[name]}.`);
    return hull[name] ?? FALLBACKS[name];
  };
  const { str = 10, dex = 10, con = 10 } = hull.abilities ?? {};
  const tonnage = figure('tonnage');
  const least = figure('crewMin');
  const most = hull.crewMax ?? Math.max(least, Math.ceil(tonnage));
  if (hull.crewMax === undefined) ctx.trace?.add('What Is A Ship?', `With no crewMax given, it is ${most}.`);
  return {
    str,
    dex,
    con,
    ac: figure('ac'),
    hp: figure('hp'),
    damageThreshold: figure('damageThreshold'),
    movementRating: hull.movementRating ?? abilityModifier(dex),
    tonnage,
    cargoTons: figure('cargoTons'),
    // The longship prints these two the wrong way round.
    crewMin: Math.min(least, most),
    crewMax: Math.max(least, most),
    material: hull.material,
    deckCover: false,
    turnsFreely: false,
    shoringWoodLb: SHORING_WOOD_LB,
  };
}

function growWithSpell({ hull, body }: Frame, growth: HullSummoning, spec: WayfarerSpec, ctx: WayfarerContext): void {
  const level = spec.spellLevel ?? growth.level;
  const above = level - growth.level;
  if (above < 0) throw notAllowed(hull.source, `${hull.name} needs a slot of level ${growth.level}.`, '/spellLevel');
  body.ac += above * (growth.acPerLevel ?? 0);
  body.hp += above * (growth.hpPerLevel ?? 0);
  body.damageThreshold += above * (growth.thresholdPerLevel ?? 0);
  body.tonnage += above * (growth.tonsPerLevel ?? 0);
  body.cargoTons += above * (growth.cargoTonsPerLevel ?? 0);
  body.crewMax += above * (growth.crewPerLevel ?? 0);
  if (growth.movementFromCaster) body.movementRating = spec.pilot?.spellcastingModifier ?? 0;
  ctx.trace?.add(
    hull.source,
    `Summoned at level ${level}, it has AC ${body.ac}, ${body.hp} hit points and Movement Rating ${body.movementRating}, and weighs ${body.tonnage} tons.`,
  );
}

function framed(hull: WayfarerHull, ctx: WayfarerContext, statBlock?: StatBlock): Frame {
  return { hull, body: bodyOf(hull, ctx), statBlock, immunities: OBJECT_IMMUNITIES, resistances: [] };
}

/** Its ids are looked up here, so that an error points at them. */
function customHull(figures: CustomHull<WayfarerHull>, ctx: WayfarerContext): WayfarerHull {
  if (figures.helmId !== undefined) ctx.catalog.get('helms', figures.helmId, '/customHull/helmId');
  const standard = fittings(ctx.catalog, 'weapons', figures.armament, '/customHull/armament');
  return { ...CUSTOM, ...figures, armament: standard.map(({ entry, count }) => ({ id: entry.id, count })) };
}

function chosenFrame(spec: WayfarerSpec, ctx: WayfarerContext): Frame {
  if (spec.hull !== undefined) return framed(ctx.catalog.get('hulls', spec.hull, '/hull'), ctx);
  if (spec.customHull) return framed(customHull(figuresOfHull(spec.customHull), ctx), ctx);
  if (spec.sampleShip !== undefined) {
    const sample = ctx.catalog.get('sample-ships', spec.sampleShip, '/sampleShip');
    return framed(sampleAsHull(sample), ctx, sampleBlock(sample, ctx));
  }
  if (spec.creature === undefined) throw invalidRequest('Give a hull, customHull, sampleShip or creature.', '/hull');
  const creature = ctx.catalog.get('creatures', spec.creature, '/creature');
  const frame = framed(creatureAsHull(creature, ctx), ctx, creatureBlock(creature));
  return { ...frame, immunities: creature.damageImmunities ?? [], resistances: creature.damageResistances ?? [] };
}

/** The bare ship, before anything is fitted. */
export function frameOf(spec: WayfarerSpec, ctx: WayfarerContext): Frame {
  const [first, second] = SOURCES.filter((field) => spec[field] !== undefined);
  if (second) throw invalidRequest(`Give ${first} or ${second}, not both.`, `/${second}`);
  const frame = chosenFrame(spec, ctx);
  const { hull, body, statBlock } = frame;
  if (hull.summoning) growWithSpell(frame, hull.summoning, spec, ctx);
  else {
    const field = SUMMONING_FIELDS.find((name) => spec[name] !== undefined);
    if (field)
      throw notAllowed('Summon Smalljammer', `${hull.name} is not summoned, so leave out ${field}.`, `/${field}`);
  }
  if (!statBlock && !hull.summoning?.movementFromCaster && ctx.houseRules.is('mr-vs-dex', 'dex-modifier')) {
    body.movementRating = abilityModifier(body.dex);
    ctx.trace?.add('mr-vs-dex', `Dexterity ${body.dex} gives Movement Rating ${body.movementRating}.`);
  }
  return frame;
}
