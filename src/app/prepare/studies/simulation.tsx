import { Play } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Fold } from '../../forms/fold';
import { nameOf } from '../../shipyard/ships';
import { IconButton } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { counted, gold, inWords, number, percent } from '../../ui/format';
import type { AnswerOf } from '../../work/in-worker';
import type { Bench } from '../bench';
import { colourOf, setupOf, studySetupOf } from '../plan';
import { keepBattle, titleOf } from '../setup/start';
import { RateBar } from './charts';
import { Study } from './study';

type Results = AnswerOf<'simulation'>;

const RUNS = [20, 100, 500, 2000, 10_000].map((runs) => ({ value: String(runs), label: number(runs) }));

function conclusionOf({ sides, drawRate, meanRounds }: Results): string {
  const [best, next] = sides.toSorted((a, b) => b.winRate - a.winRate);
  const length = `It lasts about ${counted(Math.round(meanRounds), 'round')}.`;
  if (!best || !next || drawRate > best.winRate)
    return `Most often nobody wins: ${percent(drawRate)} are draws. ${length}`;
  if (best.interval.low <= next.interval.high)
    return `Too close to call between the ${best.side} and the ${next.side}. ${length}`;
  const verdict = best.winRate >= 0.9 ? 'A rout' : best.winRate >= 0.7 ? 'A clear edge' : 'A slight edge';
  return `${verdict} for the ${best.side}, who win ${percent(best.winRate)} of the time. ${length}`;
}

function Losses({ plan, results }: Bench & { results: Results }) {
  const has = (figure: 'meanCrewLoss' | 'meanRepairGp') => results.ships.some((ship) => ship[figure] !== undefined);
  const rounded = (value: number | undefined, format = number) =>
    value === undefined ? '–' : format(Math.round(value));
  return (
    <table className="small losses">
      <thead>
        <tr>
          <th>On average</th>
          <th>Put out</th>
          <th>Damage</th>
          {has('meanCrewLoss') && <th>Crew lost</th>}
          {has('meanRepairGp') && <th>Repairs</th>}
        </tr>
      </thead>
      <tbody>
        {results.ships.map((ship, index) => (
          <tr key={ship.key}>
            <th scope="row">{nameOf(plan.ships[index] ?? { name: ship.key })}</th>
            <td>{percent(ship.outRate)}</td>
            <td>{rounded(ship.meanDamage)}</td>
            {has('meanCrewLoss') && <td>{rounded(ship.meanCrewLoss)}</td>}
            {has('meanRepairGp') && <td>{rounded(ship.meanRepairGp, gold)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Endings({ book, campaign, plan, results }: Bench & { results: Results }) {
  const navigate = useNavigate();
  const watch = (seed: string) => {
    const setup = { ...setupOf(plan), autopilot: plan.ships.map(({ key }) => key), dice: { seed } };
    return navigate(keepBattle(book.id, titleOf(plan), setup));
  };
  return (
    <section>
      <h3 className="eyebrow">How it ends</h3>
      <ul className="plain endings">
        {results.outcomes.map(({ winner, reason, rate, sampleSeed }) => {
          const ending = `${winner ? `The ${winner} win` : 'A draw'}: ${inWords(reason).toLowerCase()}`;
          return (
            <li key={sampleSeed}>
              <span>{ending}</span>
              <strong>{percent(rate)}</strong>
              {!campaign && (
                <IconButton label={`Watch one. ${ending}`} icon={<Play />} onClick={() => watch(sampleSeed)} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Simulation(bench: Bench) {
  const { table, plan } = bench;
  const [runs, setRuns] = useState(plan.ships.length > 8 ? 20 : 500);
  const fields = () => (
    <SelectField label="Battles" choices={RUNS} value={String(runs)} onChange={(chosen) => setRuns(Number(chosen))} />
  );
  return (
    <>
      <p className="muted">The autopilot plays this fight many times, on fresh dice each time.</p>
      <Study
        name="simulation"
        {...{ table, fields }}
        body={{ ...studySetupOf(plan), runs }}
        total={runs}
        action="Simulate"
      >
        {(results) => (
          <>
            <p className="conclusion" role="status">
              {conclusionOf(results)}
            </p>
            {results.sides.map(({ side, ...rate }) => (
              <RateBar key={side} label={`The ${side} win`} colour={colourOf(plan, side)} {...rate} />
            ))}
            {results.drawRate > 0 && <RateBar label="Nobody wins" winRate={results.drawRate} colour="var(--edge)" />}
            <Losses {...bench} results={results} />
            <Endings {...bench} results={results} />
            <Fold label="What this takes for granted">
              {results.assumptions.map((text) => (
                <p key={text} className="small">
                  {text}
                </p>
              ))}
            </Fold>
          </>
        )}
      </Study>
    </>
  );
}
