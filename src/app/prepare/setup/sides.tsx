import { Flag, Plus, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { inWords } from '../../ui/format';
import type { Bench } from '../bench';
import { colourOf, keptPlans, MOST_SHIPS, newSide, sidesOf, withShip } from '../plan';
import { EntrantRow } from './entrant-row';
import { ShipChooser } from './ship-chooser';

export function Sides(bench: Bench) {
  const { book, campaign, plan, onChange } = bench;
  const [joining, setJoining] = useState<string>();
  const isFull = plan.ships.length >= MOST_SHIPS;
  const startOver = async () => {
    const text = 'The sides and conditions are cleared. Ships in your shipyard stay there.';
    if (await confirm({ title: 'Start over?', text, action: 'Start over' })) keptPlans.remove(campaign?.id ?? book.id);
  };
  return (
    <>
      {sidesOf(plan).map((side) => (
        <section
          key={side}
          className="card stack tight side"
          style={{ borderTopColor: colourOf(plan, side) }}
          aria-label={inWords(side)}
        >
          <div className="row spread">
            <h2>{inWords(side)}</h2>
            <Button variant="quiet" icon={<Plus />} disabled={isFull} onClick={() => setJoining(side)}>
              Add a ship
            </Button>
          </div>
          {plan.ships
            .filter((entrant) => entrant.side === side)
            .map((entrant) => (
              <EntrantRow key={entrant.key} {...bench} entrant={entrant} />
            ))}
        </section>
      ))}
      <div className="row spread">
        <Button icon={<Flag />} disabled={isFull} onClick={() => setJoining(newSide(plan))}>
          Add a side
        </Button>
        <Button variant="quiet" icon={<RotateCcw />} onClick={startOver}>
          Start over
        </Button>
      </div>
      {isFull && <p className="muted small">A battle holds at most {MOST_SHIPS} ships.</p>}
      {joining && (
        <ShipChooser
          {...bench}
          onClose={() => setJoining(undefined)}
          onPick={(recruit) => {
            onChange(withShip(plan, { ...recruit, side: joining }));
            setJoining(undefined);
          }}
        />
      )}
    </>
  );
}
