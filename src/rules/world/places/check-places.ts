import { looseKey } from '../../core/ids';
import { invalidRequest, unknownId } from '../../core/problem';
import { classOf, type Place, type PlaceKind, PLANET_CLASSES } from './place.shapes';

export const MOST_DEPTH = 8;

const FIELD_OWNERS: [keyof Place, PlaceKind][] = [
  ['planetClass', 'body'],
  ['orbit', 'body'],
  ['position', 'port'],
  ['goods', 'port'],
  ['flowsTo', 'sphere'],
];

type Places = ReadonlyMap<string, Place>;

function checkFields(place: Place): void {
  const { id, kind, planetClass, goods } = place;
  for (const [field, owner] of FIELD_OWNERS) {
    if (kind !== owner && place[field] !== undefined)
      throw invalidRequest(`${id} is a ${kind}, and only a ${owner} has ${field}.`, `/${field}`);
  }
  if (planetClass !== undefined && !PLANET_CLASSES.includes(classOf(place)))
    throw unknownId('planet class', planetClass, PLANET_CLASSES, '/planetClass');
  if (!goods || goods.length < 2) return;
  const keys = goods.map(({ name }) => looseKey(name));
  const repeat = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (repeat >= 0) throw invalidRequest(`${id} lists ${goods[repeat]?.name} twice.`, `/goods/${repeat}/name`);
}

function checkAncestors(place: Place, places: Places): void {
  const line = [place.id];
  for (let id = place.parent; id !== undefined; id = places.get(id)?.parent) {
    if (line.includes(id))
      throw invalidRequest(`The parents of ${place.id} are circular: ${[...line, id].join(' is in ')}.`, '/parent');
    if (line.push(id) > MOST_DEPTH)
      throw invalidRequest(`The parents of ${place.id} are circular, or more than ${MOST_DEPTH - 1}.`, '/parent');
  }
}

function checkLinks(place: Place, places: Places): void {
  const { id, kind, parent, flowsTo } = place;
  flowsTo?.forEach((other, index) => {
    if (places.get(other)?.kind === 'sphere') return;
    const spheres = [...places.values()].flatMap((one) => (one.kind === 'sphere' ? one.id : []));
    throw unknownId('sphere', other, spheres, `/flowsTo/${index}`);
  });
  if (parent === undefined) return;
  if (!places.has(parent)) throw unknownId('parent place', parent, [...places.keys()], '/parent');
  checkAncestors(place, places);
  if (kind === 'sphere') throw invalidRequest(`${id} is a sphere, and so has no parent.`, '/parent');
  if (places.get(parent)?.kind === 'port')
    throw invalidRequest(`The parent of ${id} must be a sphere or a body, and ${parent} is a port.`, '/parent');
}

/** Problems point into the place. */
export function checkPlace(place: Place, places: Places): void {
  checkFields(place);
  checkLinks(place, places);
}
