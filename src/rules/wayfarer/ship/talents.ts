import type { WayfarerContext } from '../data/context';
import type { ShipTalent } from '../data/talents';

/** What someone's race, subclass and feats together let them do with a ship. */
export function talentOf(feats: readonly string[] | undefined, path: string, ctx: WayfarerContext): ShipTalent {
  const talent: ShipTalent = {};
  feats?.forEach((id, index) => {
    Object.assign(talent, ctx.catalog.get('character-options', id, `${path}/${index}`).talent);
  });
  return talent;
}
