import { looseKey } from '../../core/ids';
import { atPath, invalidRequest, unknownId } from '../../core/problem';
import { checkPlace } from './check-places';
import type { Place } from './place.shapes';

/** A world's places, found by id, name or parent. It never changes. */
export class Atlas {
  static readonly EMPTY = new Atlas([]);

  private readonly byId = new Map<string, Place>();
  private readonly satellites = new Map<string | undefined, readonly Place[]>();
  private children?: Map<string | undefined, Place[]>;
  private byName?: Map<string, Place>;
  private openPart?: Atlas;

  /** For places that are known to fit together. */
  constructor(readonly places: readonly Place[]) {
    for (const place of places) this.byId.set(place.id, place);
  }

  /** Checks that the places fit together. `pathOf` says where each is in the request. */
  static checked(places: readonly Place[], pathOf = (index: number) => `/places/${index}`): Atlas {
    const atlas = new Atlas(places);
    places.forEach((place, index) =>
      atPath(pathOf(index), () => {
        if (atlas.byId.get(place.id) !== place) throw invalidRequest(`${place.id} is in the list twice.`, '/id');
        checkPlace(place, atlas.byId);
      }),
    );
    return atlas;
  }

  /** Without the hidden places, and all that is in them. */
  get open(): Atlas {
    const isOpen = (id: string) => this.lineage(id).every(({ hidden }) => !hidden);
    const cut = (place: Place) => (place.flowsTo ? { ...place, flowsTo: place.flowsTo.filter(isOpen) } : place);
    return (this.openPart ??= new Atlas(this.places.filter(({ id }) => isOpen(id)).map(cut)));
  }

  at(id: string | undefined): Place | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** By id, or by name in any spelling. */
  find(idOrName: string): Place | undefined {
    return this.byId.get(idOrName) ?? this.names().get(looseKey(idOrName));
  }

  /** `path` points at the id in the request, for the error. */
  get(idOrName: string, path: string): Place {
    const place = this.find(idOrName);
    if (place) return place;
    throw unknownId('place', idOrName, [...this.byId.keys()], path);
  }

  /** With no id, the places that have no parent. */
  childrenOf(id: string | undefined): readonly Place[] {
    if (!this.children) {
      this.children = new Map();
      for (const place of this.places) {
        const siblings = this.children.get(place.parent);
        if (siblings) siblings.push(place);
        else this.children.set(place.parent, [place]);
      }
    }
    return this.children.get(id) ?? [];
  }

  /** The place, its parent, and so on. */
  lineage(id: string | undefined): Place[] {
    const line: Place[] = [];
    for (let place = this.at(id); place; place = this.at(place.parent)) line.push(place);
    return line;
  }

  sphereOf(id: string | undefined): Place | undefined {
    return this.lineage(id).find(({ kind }) => kind === 'sphere');
  }

  /** The bodies that circle a place, or something at its centre, from the nearest out. */
  satellitesOf(id: string | undefined): readonly Place[] {
    const found =
      this.satellites.get(id) ??
      this.childrenOf(id)
        .filter(({ kind }) => kind === 'body')
        .flatMap((body) => (body.orbit?.radiusMiles ? body : this.satellitesOf(body.id)))
        .sort((a, b) => (a.orbit?.radiusMiles ?? 0) - (b.orbit?.radiusMiles ?? 0));
    this.satellites.set(id, found);
    return found;
  }

  /** A sphere's edge is twice as far out as its last orbit. */
  edgeMilesOf(sphere: string | undefined): number {
    return 2 * (this.satellitesOf(sphere).at(-1)?.orbit?.radiusMiles ?? 0);
  }

  /** Of two with one name, the first stands. */
  private names(): Map<string, Place> {
    const keysOf = (read: (place: Place) => string | undefined) =>
      this.places.toReversed().map((place) => [looseKey(read(place) ?? place.id), place] as const);
    return (this.byName ??= new Map([...keysOf(({ name }) => name), ...keysOf(({ id }) => id)]));
  }
}
