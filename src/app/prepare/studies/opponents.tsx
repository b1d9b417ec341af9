import { useState } from 'react';

import type { Ship } from '../../books/books';
import { describe } from '../../shipyard/ships';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { SelectField } from '../../ui/field';
import { counted, percent } from '../../ui/format';
import { toast } from '../../ui/toast';
import type { AnswerOf, BodyOf } from '../../work/in-worker';
import type { Bench } from '../bench';
import { type Entrant, newSide, studySetupOf, withOnly, withShip } from '../plan';
import { RateBar } from './charts';
import { Study } from './study';

type Encounter = AnswerOf<'opponents'>['encounters'][number];

const DIFFICULTIES = [
  { value: 'easy', label: 'Easy: they win 95%' },
  { value: 'medium', label: 'Medium: they win 80%' },
  { value: 'hard', label: 'Hard: they win 60%' },
  { value: 'deadly', label: 'Deadly: they win 35%' },
] as const;

export function Opponents({ book, table, plan, onChange }: Bench) {
  const [difficulty, setDifficulty] = useState<(typeof DIFFICULTIES)[number]['value']>('medium');
  const ours = plan.ships[0]?.side;
  const party = withOnly(plan, ({ side }) => side === ours);
  const body = { ...studySetupOf(party), difficulty } as BodyOf<'opponents'>;
  const fields = () => (
    <SelectField label="Difficulty" choices={DIFFICULTIES} value={difficulty} onChange={setDifficulty} />
  );

  async function take({ name, ships }: Encounter) {
    const others = plan.ships.length - party.ships.length;
    const text = `They take the place of the ${counted(others, 'ship')} that the ${ours} face now.`;
    if (others > 0 && !(await confirm({ title: `Fight ${name}?`, text, action: 'Replace the enemy' }))) return;
    const side = newSide(party);
    onChange(ships.map((one) => ({ name: one.key, ...one, side }) as Entrant).reduce(withShip, party));
    toast('They have joined the fight.');
  }

  return (
    <>
      <p className="muted">
        Builds enemies for the {ours}, and tries each in battle until the fight is as hard as you ask.
      </p>
      <Study name="opponents" {...{ table, body, fields }} action="Build opponents">
        {({ encounters }) => (
          <>
            <p className="conclusion" role="status">
              {encounters[0]
                ? `The nearest match is ${encounters[0].name}: the ${ours} win ${percent(encounters[0].winRate)} of the time.`
                : 'No enemy could be built.'}
            </p>
            {encounters.map((encounter, index) => (
              <section key={index} className="form-row stack tight">
                <div className="row spread">
                  <h3>{encounter.name}</h3>
                  <Button onClick={() => take(encounter)}>Fight them</Button>
                </div>
                {[...Map.groupBy(encounter.ships as { ship: Ship }[], ({ ship }) => describe(book, ship))].map(
                  ([text, alike]) => (
                    <p key={text} className="muted small">
                      {alike.length} × {text}
                    </p>
                  ),
                )}
                <RateBar
                  label={`The ${ours} win, in about ${counted(Math.round(encounter.meanRounds), 'round')}`}
                  winRate={encounter.winRate}
                  interval={encounter.interval}
                />
              </section>
            ))}
          </>
        )}
      </Study>
    </>
  );
}
