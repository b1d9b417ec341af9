import { useMemo, useState } from 'react';
import { requestFields } from 'skyhelm-rules/forms';
import { attempt } from '../books/attempt';
import { GroupFields } from '../forms/fields';
import { Fold } from '../forms/fold';
import { faultsOf, FormProvider } from '../forms/form-context';
import { HouseRulesForm } from '../forms/house-rules';
import { counted } from '../ui/format';
import { Tabs } from '../ui/tabs';
import type { Bench } from './bench';
import { Odds } from './odds/odds';
import { type Plan, setupOf, sidesOf } from './plan';
import { Sides } from './setup/sides';
import { Start } from './setup/start';
import { Opponents } from './studies/opponents';
import { Refit } from './studies/refit';
import { Simulation } from './studies/simulation';

const TOOLS = [
  { value: 'simulation', label: 'Who wins?', Tool: Simulation },
  { value: 'odds', label: 'Odds', Tool: Odds },
  { value: 'opponents', label: 'Opponents', Tool: Opponents },
  { value: 'refit', label: 'Refit', Tool: Refit },
] as const;

const SET_ELSEWHERE = ['ships', 'autopilot', 'commands', 'reach'];

function Conditions({ book, table, plan, onChange }: Bench) {
  const { houseRules = [] } = plan;
  return (
    <section className="card stack">
      <h2>Conditions</h2>
      <GroupFields
        fields={requestFields(book, 'encounter').filter(({ name }) => !SET_ELSEWHERE.includes(name))}
        path=""
        most={4}
      />
      <Fold label={houseRules.length > 0 ? counted(houseRules.length, 'house rule') : 'House rules'}>
        <HouseRulesForm
          book={book}
          standing={table.choices?.houseRules}
          value={houseRules}
          onChange={(chosen) => onChange({ ...plan, houseRules: chosen })}
        />
      </Fold>
    </section>
  );
}

export function Fight(bench: Bench) {
  const { book, plan, onChange } = bench;
  const [chosen, choose] = useState<(typeof TOOLS)[number]['value']>('simulation');
  const { Tool } = TOOLS.find(({ value }) => value === chosen) ?? TOOLS[0];
  // Starting the battle, with nobody on autopilot, is how the book checks a setup.
  const { answer: game, problem } = useMemo(
    () => attempt(() => book.start({ ...setupOf(plan), autopilot: [], dice: { seed: 'check' } })),
    [book, plan],
  );
  const hasEnemy = sidesOf(plan).length > 1;
  const faults = hasEnemy ? faultsOf(problem) : [];
  const obstacle = hasEnemy
    ? faults[0] && 'Mend what is marked in the setup first.'
    : 'A fight needs two sides. Add one, or have opponents built.';
  return (
    <div className="prepare">
      <div className="stack">
        <FormProvider<Plan> {...{ book, faults, onChange }} value={plan}>
          <Sides {...bench} />
          <Conditions {...bench} />
        </FormProvider>
      </div>
      <div className="stack">
        <Start {...bench} {...{ obstacle, faults }} warnings={game?.warnings ?? []} />
        <section className="card stack">
          <h2 className="visually-hidden">Analysis</h2>
          <Tabs label="Analysis" tabs={TOOLS} value={chosen} onChange={choose}>
            {obstacle && !(chosen === 'opponents' && plan.ships.length > 0) ? (
              <p className="muted">{obstacle}</p>
            ) : (
              <Tool {...bench} />
            )}
          </Tabs>
        </section>
      </div>
    </div>
  );
}
