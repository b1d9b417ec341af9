import { useState } from 'react';
import { Fold } from '../../forms/fold';
import { newId } from '../../kept/kept';
import { keptShips } from '../../kept/records';
import { nameOf } from '../../shipyard/ships';
import { Button } from '../../ui/button';
import { NumberField, SelectField } from '../../ui/field';
import { capitalized, counted, gold, inWords, listed, percent } from '../../ui/format';
import { errorAt } from '../../ui/messages';
import { toast } from '../../ui/toast';
import type { AnswerOf } from '../../work/in-worker';
import type { Bench } from '../bench';
import { studySetupOf } from '../plan';
import { RateBar } from './charts';
import { Study } from './study';

type Advice = AnswerOf<'refitAdvice'>;

function conclusionOf({ baseline, refits: [best], refitsTried }: Advice, budgetGp: number): string {
  if (!best)
    return `Keep your gold: of ${counted(refitsTried, 'refit')} within ${gold(budgetGp)}, none clearly beats the ship as it is.`;
  return `For ${gold(best.costGp)}, its side wins ${percent(best.winRate)} of the time in place of ${percent(baseline.winRate)}.`;
}

export function Refit({ book, table, campaign, plan, onChange }: Bench) {
  const [key, setKey] = useState('');
  const [budgetGp = 0, setBudget] = useState<number | undefined>(10_000);
  const entrant = plan.ships.find((one) => one.key === key) ?? plan.ships[0];
  if (!entrant) return null;

  const fields = (error: unknown) => (
    <>
      <SelectField
        label="Ship"
        choices={plan.ships.map((one) => ({ value: one.key, label: nameOf(one) }))}
        value={entrant.key}
        onChange={setKey}
      />
      <NumberField
        label="Budget (gp)"
        min={0}
        placeholder="0"
        value={budgetGp || undefined}
        onChange={setBudget}
        error={errorAt(error, '/budgetGp')}
      />
    </>
  );
  const take = ({ ship }: Advice['refits'][number]) => {
    const keptId = newId();
    const name = `${nameOf(entrant)}, refitted`;
    keptShips.save({ id: keptId, book: book.id, name, ship, campaignId: campaign?.id });
    onChange({
      ...plan,
      ships: plan.ships.map((one) =>
        one === entrant ? { ...one, ship, keptId, firstName: name, recordId: undefined } : one,
      ),
    });
    toast(`This fight now uses “${name}”, a new ship in your shipyard.`);
  };

  return (
    <>
      <p className="muted">Tries legal refits in this very fight, and shows those that win more often.</p>
      <Study
        name="refitAdvice"
        {...{ table, fields }}
        body={{ ...studySetupOf(plan), ship: entrant.key, budgetGp }}
        action="Find a refit"
      >
        {(advice) => (
          <>
            <p className="conclusion" role="status">
              {conclusionOf(advice, budgetGp)}
            </p>
            <RateBar label="As it is" {...advice.baseline} colour="var(--edge)" />
            {advice.refits.map((refit, index) => (
              <section key={index} className="form-row stack tight">
                <RateBar label={`For ${gold(refit.costGp)}`} winRate={refit.winRate} interval={refit.interval} />
                <ul className="small">
                  {refit.changes.map((change) => (
                    <li key={change}>{capitalized(change)}</li>
                  ))}
                </ul>
                <div>
                  <Button onClick={() => take(refit)}>Use this refit</Button>
                </div>
              </section>
            ))}
            <Fold label="What this takes for granted">
              {advice.unpriced.length > 0 && (
                <p className="small">
                  Left out for want of a price: {listed(advice.unpriced.map((id) => inWords(id).toLowerCase()))}.
                </p>
              )}
              {advice.assumptions.map((text) => (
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
