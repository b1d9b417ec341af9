import { designsBySight, knownBySight } from '../../../core/captains/estimates';
import type { SkyshipsContext } from '../../ship/context';
import { build, type SkyshipsDesign } from '../../ship/design';
import { isCrippled } from '../../ship/handling';
import { crewState } from '../../ship/state';
import type { SkyshipsShip } from '../battle';

const STRANGE_HULL = { customHull: { hp: 200, damageThreshold: 15 } };

/** A printed hull is known by sight. Of a creature, only whether it is huge. */
const designSeen = designsBySight<SkyshipsDesign, SkyshipsContext>(({ body: { id, monster } }, ctx) => {
  if (monster) return build({ customCreature: { size: monster.huge ? 'huge' : 'large', ac: 15, hp: 150 } }, ctx);
  const hull = knownBySight(ctx.catalog, 'hulls', id);
  return build(hull ? { hull } : STRANGE_HULL, ctx);
});

/** An enemy as a captain takes it to be. Of `ship`, only what anyone can see may be read. */
export interface Foe {
  ship: SkyshipsShip;
  design: SkyshipsDesign;
  hp: number;
  /** The hands that it began with, and those still standing. Anyone can see that a deck is empty. */
  crew: number;
  standing: number;
  /** A crippled ship is not worth more harm to its hull, so it must be emptied or taken. */
  isHulk: boolean;
  /** Whether it is seen to fail every maneuver check, whatever its hands do. */
  isHelpless: boolean;
}

/** Where its figures are hidden, it is taken to have as many extra hands as the viewer, and to have suffered alike. */
export function foeOf(viewer: SkyshipsShip, ship: SkyshipsShip, ctx: SkyshipsContext): Foe {
  const design = designSeen(ship, ctx);
  const { state } = ship;
  const isHulk = isCrippled(ship);
  const isHelpless = isHulk || state.pilotState !== 'steering' || (state.cripplingPoints === 0 && !design.body.monster);
  if (design === ship.design)
    return { ship, design, hp: state.hp, crew: design.crew.count, standing: state.standing, isHulk, isHelpless };
  const own = viewer.design;
  const crew = design.body.monster ? 0 : design.crew.count + Math.max(0, own.crew.count - own.body.crewMin);
  const share = own.crew.count > 0 ? viewer.state.standing / own.crew.count : 1;
  const least = crewState(ship) === 'full' ? design.body.crewMin : 1;
  const standing = state.standing === 0 ? 0 : Math.max(least, Math.round(crew * share));
  const hp = isHulk ? 0 : design.hp * Math.max(0.5, viewer.state.hp / own.hp);
  return { ship, design, hp, crew, standing, isHulk, isHelpless };
}
