import { sumOf } from '../../../core/numbers';
import { notAllowed, oneOf } from '../../../core/problem';
import { type Weather, WEATHER, WEATHER_IDS } from '../../data/flight';

const FAIR = { time: 1, speed: 1 };

/** What the weather multiplies a gravity well's time and a ship's speed by. */
export function weatherFactors(names: readonly string[] | undefined): { time: number; speed: number } {
  if (!names) return FAIR;
  const ids = new Set(names.map((name, index) => oneOf('weather', name, WEATHER_IDS, `/weather/${index}`)));
  const rows = [...ids].map((id): Weather => WEATHER[id]);
  if (rows.some(({ grounds }) => grounds))
    throw notAllowed('weather', 'No ship can fly in a hurricane. Wait for it to pass.', '/weather');
  if (rows.filter(({ falls }) => !falls).length > 1) {
    throw notAllowed(
      'weather',
      'Only one wind blows at a time. Give one, with heavy-rain-or-snow if it falls.',
      '/weather',
    );
  }
  return {
    time: 1 + sumOf(rows, ({ timePercent }) => timePercent) / 100,
    speed: Math.max(0, 1 + sumOf(rows, ({ speedPercent }) => speedPercent) / 100),
  };
}
