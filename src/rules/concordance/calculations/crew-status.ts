import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { ROUNDING_SLACK } from '../../core/log/carry';
import { quietly } from '../../core/quietly';
import { invalidRequest } from '../../core/problem';
import type { Service } from '../../core/ruleset';
import { Bonus, Choice, Flag, Int, Nested } from '../../core/shapes/fields';
import { MOST_CREW } from '../../core/ship/ship.shapes';
import { shown } from '../../core/words';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_QUALITIES, CREW_STATUS, type CrewQuality } from '../data/crews';
import { build, shipAt } from '../ship/build';
import { afterLosses, type Company, companyOf, ratingOf, survivors } from '../ship/crew';
import { ConcordanceCrew, ConcordanceSpec, CrewService } from '../ship/ship.shapes';
import { crewOf } from '../ship/stats';

const NO_SERVICE: Service = { travelDays: 0, flowTrips: 0, battles: 0 };

interface Standing {
  quality: CrewQuality;
  service: Service;
}

/** Each step counts afresh. Spare days carry into the next only where nothing but days was being waited for. */
function advanced({ quality, service: before }: Standing, gained: Service, ctx: ConcordanceContext): Standing {
  const service = {
    travelDays: before.travelDays + gained.travelDays,
    flowTrips: before.flowTrips + gained.flowTrips,
    battles: before.battles + gained.battles,
  };
  const needs = CREW_STATUS[quality].advance;
  const next = CREW_QUALITIES[CREW_QUALITIES.indexOf(quality) + 1];
  if (!needs || !next) return { quality, service };
  const earned =
    service.travelDays >= needs.days - ROUNDING_SLACK &&
    service.flowTrips >= needs.flowTrips &&
    service.battles >= needs.battles;
  ctx.trace?.add(
    'crew-advancement',
    `With ${shown(service.travelDays)} of ${needs.days} days, ${service.flowTrips} of ${needs.flowTrips} Flow trips and ${service.battles} of ${needs.battles} battles, the crew ${earned ? `becomes ${next}` : `stays ${quality}`}.`,
  );
  if (!earned) return { quality, service };
  const onlyDays = before.flowTrips >= needs.flowTrips && before.battles >= needs.battles;
  const spareDays = onlyDays ? Math.min(gained.travelDays, service.travelDays - needs.days) : 0;
  const rest = spareDays > 0 ? { ...gained, travelDays: spareDays } : NO_SERVICE;
  return advanced({ quality: next, service: NO_SERVICE }, rest, ctx);
}

const standingOf = ({ crew }: ConcordanceSpec, { quality }: Company): Standing => ({
  quality,
  service: { ...NO_SERVICE, ...crew?.service },
});

/** Losses count against a crack crew only for as long as it has been one. */
function withStanding(crew: ConcordanceCrew | undefined, before: CrewQuality, standing: Standing): ConcordanceCrew {
  const { lostShare, ...rest } = crew ?? {};
  return { ...rest, ...standing, ...(before === 'crack' && lostShare && { lostShare }) };
}

export function afterService(spec: ConcordanceSpec, gained: Service, ctx: ConcordanceContext): ConcordanceSpec {
  const { crew } = build(spec, { ...ctx, trace: undefined });
  return { ...spec, crew: withStanding(spec.crew, crew.quality, advanced(standingOf(spec, crew), gained, ctx)) };
}

class CrewStatusInput extends withShip(ConcordanceSpec) {
  @Nested('What the crew has been through since `crew.service`.', CrewService) service?: CrewService;
  @Int('How many of the crew that was rated have been replaced.', { max: MOST_CREW }) replaced?: number;
  @Choice('The status of the newcomers.', 'CrewQuality', CREW_QUALITIES, { default: 'green' })
  replacementQuality?: CrewQuality;
  @Flag('Whether the crew has a new captain or ship.', { default: false }) newCaptainOrShip?: boolean;
}

class CrewStatusAnswer {
  @Choice("The crew's status.", 'CrewQuality', CREW_QUALITIES, { required: true }) quality!: CrewQuality;
  @Bonus('What that adds to initiative.', { required: true }) initiativeBonus!: number;
  @Nested("The crew, ready to be a ship's `crew`.", ConcordanceCrew, { required: true }) crew!: ConcordanceCrew;
}

export const isRatedAgain = (oldHands: number, count: number): boolean => oldHands * 5 < count;

function afterChanges(
  { count, quality, groups }: Company,
  input: CrewStatusInput,
  ctx: ConcordanceContext,
): CrewQuality {
  const { replaced = 0, replacementQuality = 'green', newCaptainOrShip } = input;
  if (replaced > count)
    throw invalidRequest(`The crew numbers ${count}, so ${replaced} cannot have been replaced.`, '/replaced');
  const veterans = count - replaced;
  if (isRatedAgain(veterans, count)) {
    const rated = ratingOf([...survivors(groups, veterans), { count: replaced, quality: replacementQuality }]);
    ctx.trace?.add(
      'crew-rating',
      `${veterans} of ${count} is under 20% of the old crew, so it is rated again: ${rated}.`,
    );
    return rated;
  }
  const slips = quality === 'crack' && (newCaptainOrShip || replaced * 2 > count);
  const why = newCaptainOrShip ? 'With a new captain or ship' : `With ${veterans} of ${count} old hands`;
  ctx.trace?.add('Decreasing Crew Status', `${why}, the crew ${slips ? 'slips to trained' : `is still ${quality}`}.`);
  return slips ? 'trained' : quality;
}

export const crewStatus = calculation({
  summary: "A crew's status, after losses, changes and service.",
  input: CrewStatusInput,
  answer: CrewStatusAnswer,
  examples: [
    { ship: { hull: 'wasp', crew: { quality: 'green' } }, service: { travelDays: 30 } },
    { ship: { hull: 'wasp', crew: { count: 10, quality: 'crack' } }, replaced: 6 },
  ],
  run(input, ctx: ConcordanceContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const { design } = ship;
    const living =
      ship.condition.crewLost > 0 ? afterLosses(input.ship.crew, design.crew, crewOf(ship)) : input.ship.crew;
    const crew = living === input.ship.crew ? design.crew : companyOf(living, crewOf(ship), quietly(ctx));
    const quality = afterChanges(crew, input, ctx);
    const restarts = quality !== crew.quality || (input.newCaptainOrShip && quality === 'trained');
    const before = restarts ? { quality, service: NO_SERVICE } : standingOf({ crew: living }, crew);
    const standing = advanced(before, { ...NO_SERVICE, ...input.service }, ctx);
    const after = withStanding({ ...living, count: crew.count }, quality, standing);
    return { quality: standing.quality, initiativeBonus: CREW_STATUS[standing.quality].initiative, crew: after };
  },
});
