import { useMemo, useState } from 'react';
import { idOfPlace, placesOf } from '../board/places';
import { shipIn, type Table } from '../table';
import { useSending } from './use-sending';

/** What the board and the list of orders share: the ship being commanded, what is picked, and the way to send. */
export function useHelm(table: Table, onInspect: (ship: string) => void) {
  const { state, options, reach } = table;
  const [chosenShip, chooseShip] = useState<string>();
  const [picked, pick] = useState<{ place?: string; ship?: string }>({});
  const dismiss = () => pick({});
  const sending = useSending(table, dismiss);

  const keys = [...new Set([...options, ...reach].map(({ command }) => command.ship))];
  const ship = shipIn(state, keys.find((key) => key === chosenShip) ?? keys[0]);
  const places = useMemo(() => placesOf(reach, ship?.key), [reach, ship?.key]);
  const choosePlace = (place: string) => pick({ place });

  function tapShip(key: string): void {
    const here = idOfPlace(ship?.position);
    if (key === ship?.key && places.some(({ id }) => id === here)) return choosePlace(here);
    if (ship && shipIn(state, key)?.side !== ship.side) return pick({ ship: key });
    if (key !== ship?.key && keys.includes(key)) chooseShip(key);
    else onInspect(key);
  }

  return {
    ...sending,
    state,
    ship,
    /** The ships for which this person has orders. */
    keys,
    orders: options.filter(({ command }) => command.ship === ship?.key),
    places,
    place: places.find(({ id }) => id === picked.place),
    tapped: picked.ship,
    chooseShip,
    choosePlace,
    tapShip,
    dismiss,
  };
}

export type Helm = ReturnType<typeof useHelm>;
