import { gold, number } from '../../ui/format';
import { type ShipRecord, useMembership, usePlaces } from '../membership';

/** A ship's hull, purse, date and whereabouts. */
export function ShipFacts({ record }: { record: ShipRecord }) {
  const {
    sheet,
    sheetProblem,
    condition,
    balanceGp,
    day,
    placeId,
    course,
    airDaysLeft,
    wagesDueDay,
    wagesDueGp,
    encounterId,
  } = record;
  const places = usePlaces(useMembership()).data ?? [];
  const nameOf = (id: string) => places.find((place) => place.id === id)?.name ?? id;
  const facts = {
    Hull: sheet && `${number(condition.hp ?? sheet.stats.hp)}/${number(sheet.stats.hp)}`,
    Purse: gold(balanceGp),
    Day: number(day),
    At: placeId && nameOf(placeId),
    'Bound for': course && nameOf(course.to),
    'Days of air': airDaysLeft !== undefined && number(airDaysLeft),
    'Wages due': wagesDueGp && `${gold(wagesDueGp)} on day ${number(wagesDueDay ?? day)}`,
  };
  const warnings = [
    encounterId && 'In a battle',
    sheet?.legal === false && 'Breaks a building rule',
    balanceGp < 0 && 'In debt',
  ].filter(Boolean);
  return (
    <>
      <dl className="campaign-facts">
        {Object.entries(facts).map(
          ([name, value]) =>
            Boolean(value) && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {sheetProblem && <p className="notice bad">{sheetProblem}</p>}
      {warnings.length > 0 && (
        <p className="row">
          {warnings.map((warning, index) => (
            <span key={index} className="badge warn">
              {warning}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
