import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Problem } from 'skyhelm-rules';
import { requestFields } from 'skyhelm-rules/forms';
import { attempt } from '../../books/attempt';
import type { AnyBook } from '../../books/books';
import { type Figures, rangeText } from '../../compendium/figures';
import { Working } from '../../compendium/working';
import { Fields } from '../../forms/fields';
import { Fold } from '../../forms/fold';
import { faultsOf, FormProvider } from '../../forms/form-context';
import { nameOf } from '../../shipyard/ships';
import { SelectField } from '../../ui/field';
import { number, percent } from '../../ui/format';
import { Loaded } from '../../ui/loaded';
import { Warnings } from '../../ui/warnings';
import { type AnswerOf, inWorker } from '../../work/in-worker';
import type { Bench } from '../bench';
import type { Entrant, Plan } from '../plan';
import { Tiles } from '../studies/charts';
import { DamageChart } from './damage-chart';
import type { Shot } from './explained-odds';

const CHOSEN_HERE = ['attacker', 'target', 'weapon'];
const MAIN = ['setting', 'rangeFt', 'tier', 'aim', 'advantage', 'count'];
/** A shot begins with these of the fight's conditions. */
const conditionsOf = (plan: Plan): object =>
  Object.fromEntries(Object.entries(plan).filter(([name]) => ['setting', 'inFlow'].includes(name)));

function Answer({ book, odds, target }: { book: AnyBook; odds: AnswerOf<'odds'>; target: Entrant }) {
  const { hitChance, criticalChance, expectedDamage, distribution, sample, trace = [], warnings } = odds;
  const hurts = 1 - (distribution.find(({ damage }) => damage === 0)?.chance ?? 0);
  const stats = attempt(() => book.sheet({ ship: target.ship, trace: false })).answer?.stats;
  const hp = stats?.currentHp ?? stats?.hp ?? 0;
  const threshold = stats && 'damageThreshold' in stats ? ` behind a threshold of ${stats.damageThreshold}` : '';
  const worth =
    hurts > 0 ? `and does ${number(Math.round(expectedDamage * 10) / 10)} damage on average` : 'but does no damage';
  return (
    <>
      <p className="conclusion" role="status">
        It hits {percent(hitChance)} of the time {worth}. {nameOf(target)}'s hull has {number(hp)} hit points{threshold}
        .
      </p>
      <Warnings warnings={warnings} />
      <Tiles tiles={{ Hits: percent(hitChance), 'Does damage': percent(hurts), Critical: percent(criticalChance) }} />
      <DamageChart distribution={distribution} />
      <section>
        <h3 className="eyebrow">One shot, worked through</h3>
        <Working book={book.id} lines={sample} />
      </section>
      <Fold label="What the odds take for granted">
        <Working book={book.id} lines={trace} />
      </Fold>
    </>
  );
}

function ShotOdds({
  book,
  table,
  plan,
  attacker,
  target,
  weapon,
}: Bench & { attacker: Entrant; target: Entrant; weapon: string }) {
  const [details, setDetails] = useState(conditionsOf(plan));
  const fields = requestFields(book, 'attack-odds').filter(({ name }) => !CHOSEN_HERE.includes(name));

  const shot = {
    ...details,
    houseRules: plan.houseRules,
    attacker: attacker.ship,
    target: target.ship,
    weapon,
  } as Shot;
  const query = useQuery({
    queryKey: ['odds', table, shot],
    queryFn: ({ signal }) => inWorker('odds', table, shot, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const faults = faultsOf(query.error);
  const isMain = ({ name }: { name: string }) => MAIN.includes(name);
  const others = fields.filter((field) => !isMain(field));
  return (
    <>
      <FormProvider {...{ book, faults }} value={details} onChange={setDetails}>
        <Fields fields={fields.filter(isMain)} path="" />
        <Fold
          label="Ammunition, gunner and circumstances"
          isNeeded={others.some(({ name }) => faults[0]?.path === `/${name}`)}
        >
          <Fields fields={others} path="" />
        </Fold>
      </FormProvider>
      {query.error instanceof Problem ? (
        <p className="notice warn">This shot has no odds. {faults[0]?.message}</p>
      ) : (
        <Loaded query={query} what="the odds">
          {(odds) => <Answer {...{ book, odds, target }} />}
        </Loaded>
      )}
    </>
  );
}

export function Odds(bench: Bench) {
  const { book, plan } = bench;
  const [keys, setKeys] = useState<{ attacker?: string; target?: string; weapon?: string }>({});
  const attacker = plan.ships.find(({ key }) => key === keys.attacker) ?? plan.ships[0];
  const enemies = plan.ships.filter(({ side }) => side !== attacker?.side);
  const target = enemies.find(({ key }) => key === keys.target) ?? enemies[0];
  if (!attacker || !target) return null;
  const all = attempt(() => book.sheet({ ship: attacker.ship, trace: false })).answer?.weapons ?? [];
  const weapons = all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  const weapon = weapons.find(({ key }) => key === keys.weapon) ?? weapons[0];
  const choicesOf = (ships: Entrant[]) => ships.map((one) => ({ value: one.key, label: nameOf(one) }));
  const choose = (role: keyof typeof keys) => (key: string) => setKeys({ ...keys, [role]: key });
  return (
    <>
      <div className="form-grid">
        <SelectField
          label="Attacker"
          choices={choicesOf(plan.ships)}
          value={attacker.key}
          onChange={choose('attacker')}
        />
        <SelectField label="Target" choices={choicesOf(enemies)} value={target.key} onChange={choose('target')} />
        {weapon && (
          <SelectField
            label="Weapon"
            hint={rangeText(weapon as Figures)}
            choices={weapons.map(({ key, name }) => ({ value: key, label: name }))}
            value={weapon.key}
            onChange={choose('weapon')}
          />
        )}
      </div>
      {weapon ? (
        <ShotOdds key={JSON.stringify(conditionsOf(plan))} {...bench} {...{ attacker, target }} weapon={weapon.key} />
      ) : (
        <p className="muted">{nameOf(attacker)} has no weapons.</p>
      )}
    </>
  );
}
