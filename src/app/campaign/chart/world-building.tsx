import { Dices, Plus } from 'lucide-react';
import { useState } from 'react';
import { requestFields } from 'skyhelm-rules/forms';
import { type Place, starSystem } from 'skyhelm-rules/world';
import type { AnyBook } from '../../books/books';
import { Button } from '../../ui/button';
import { type Membership, useChange } from '../membership';
import { ChangeFailure } from '../section';
import { PlaceDialog } from './place-dialog';

function fliesInSpace(book: AnyBook): boolean {
  const leg = requestFields(book, 'travel').find(({ name }) => name === 'legs')?.fields;
  return leg?.find(({ name }) => name === 'kind')?.choices?.includes('space') ?? false;
}

/** The ports of a system's busiest world, which is all that a ship at sea or in the air can reach. */
function seaOf(system: readonly Place[]): Place[] {
  const ports = system.filter(({ kind }) => kind === 'port');
  const [busiest = []] = [...Map.groupBy(ports, ({ parent }) => parent).values()].sort((a, b) => b.length - a.length);
  return busiest.map(({ parent: _world, ...port }) => port);
}

export function WorldBuilding({ book, member, places }: { book: AnyBook; member: Membership; places: Place[] }) {
  const [isAdding, setAdding] = useState(false);
  const hasSpace = fliesInSpace(book);
  const add = useChange(member, (sample: 'sol' | undefined) => {
    const system = starSystem(book, { sample }).places as Place[];
    return member.api.addPlaces({ places: hasSpace ? system : seaOf(system) });
  });
  return (
    <div className="stack tight">
      <div className="row">
        <Button icon={<Plus />} onClick={() => setAdding(true)}>
          Add a place
        </Button>
        {(hasSpace || places.length === 0) && (
          <Button icon={<Dices />} busy={add.isPending} onClick={() => add.mutate(undefined)}>
            {hasSpace ? 'Roll a system' : 'Roll some ports'}
          </Button>
        )}
        {places.length === 0 && hasSpace && (
          <Button onClick={() => add.mutate('sol')}>Use our own sun and Earth</Button>
        )}
      </div>
      <ChangeFailure of={add} />
      {isAdding && <PlaceDialog {...{ book, member, places }} onClose={() => setAdding(false)} />}
    </div>
  );
}
