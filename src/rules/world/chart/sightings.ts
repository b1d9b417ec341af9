import type { Coordinates, Course, Track } from '../../core/log/course.shapes';
import { clamp } from '../../core/numbers';
import type { Atlas } from '../places/atlas';
import { partWay } from '../places/geometry';
import type { ChartShip } from './chart.shapes';

/** A part of a course. */
export interface Line extends Track {
  isSailed: boolean;
}

/** A ship on one day: at a place, on a track, or nowhere that is known. */
export interface Sighting {
  ship: ChartShip;
  placeId?: string;
  underWay?: { track: Track; point: Coordinates; to: string; arrivalDay?: number };
}

/** All that a chart shows. */
export interface Scene {
  atlas: Atlas;
  day: number;
  /** The ships at each place. */
  byPlace: Map<string | undefined, Sighting[]>;
  underWay: Sighting[];
  lines: Line[];
}

/** The way ahead begins on the ship's own day, however long it has lain still. */
function tracksOf({ sailed, ahead }: Course, shipsDay: number | undefined): Track[] {
  const late = Math.max(0, (shipsDay ?? 0) - (ahead[0]?.startDay ?? Infinity));
  const later = (day?: number) => (day === undefined ? day : day + late);
  return [
    ...sailed,
    ...ahead.map((track) => ({ ...track, startDay: later(track.startDay), endDay: later(track.endDay) })),
  ];
}

function sight(ship: ChartShip, day: number, lines: Line[]): Sighting {
  const { course } = ship;
  if (!course) return { ship, placeId: ship.placeId };
  const tracks = tracksOf(course, ship.day);
  const at = tracks.findIndex(({ endDay = Infinity }) => day < endDay);
  const track = tracks[at];
  if (!track) return { ship, placeId: course.to };
  if (course.from !== undefined && day <= (tracks[0]?.startDay ?? -1)) return { ship, placeId: course.from };
  const { startDay = day, endDay = Infinity } = track;
  const point = partWay(track.start, track.end, clamp((day - startDay) / (endDay - startDay) || 0, 0, 1));
  const parts = tracks.toSpliced(at, 1, { ...track, end: point }, { ...track, start: point });
  lines.push(...parts.map((part, index) => ({ ...part, isSailed: index <= at })));
  return { ship, underWay: { track, point, to: course.to, arrivalDay: tracks.at(-1)?.endDay } };
}

export function sceneOf(atlas: Atlas, day: number, ships: readonly ChartShip[], courses: readonly Course[]): Scene {
  const lines = courses.flatMap(({ ahead }) => ahead.map((track) => ({ ...track, isSailed: false })));
  const scene: Scene = { atlas, day, byPlace: new Map(), underWay: [], lines };
  for (const ship of ships) {
    const sighting = sight(ship, day, lines);
    const { placeId, underWay } = sighting;
    if (underWay) scene.underWay.push(sighting);
    else if (placeId === undefined) continue;
    else if (!scene.byPlace.get(placeId)?.push(sighting)) scene.byPlace.set(placeId, [sighting]);
  }
  return scene;
}
