import { sumOf } from '../numbers';
import { invalidRequest } from '../problem';
import type { Ruleset } from '../ruleset';
import { type Field, fieldsOf, shapeAt } from '../shapes/shape';
import { type Crew, type CrewGroup, MOST_CREW } from '../ship/ship.shapes';
import { counted } from '../words';
import type { Clock } from './clock';
import type { EntryRule } from './entry-rule';
import type { CrewChange } from './purser';

type MixedCrew = Crew & { groups?: CrewGroup[] };
type TraitOf = (group: object, trait: string) => unknown;

/** Hands are described as one of the book's crew groups is. */
function groupFields({ ship }: Ruleset): Field[] | undefined {
  const group = shapeAt(shapeAt(ship, 'crew'), 'groups');
  const atLeastOne = (field: Field) => ({ ...field, min: 1, description: 'How many hands.' });
  return group && fieldsOf(group).map((field) => (field.name === 'count' ? atLeastOne(field) : field));
}

const headsIn = (groups: readonly CrewGroup[]): number => sumOf(groups, ({ count }) => count);

/** Everyone on the ship's books, in groups. */
function muster(clock: Clock): CrewGroup[] {
  const { spec } = clock.accounts;
  const { groups = [], count }: MixedCrew = spec.crew ?? {};
  const others = (count ?? clock.sheetOf({ ...spec, condition: undefined }).stats.crewCount ?? 0) - headsIn(groups);
  return others > 0 ? [...groups, { count: others }] : groups;
}

function withHired(groups: readonly CrewGroup[], hired: CrewGroup, traits: readonly string[], traitOf: TraitOf) {
  if (headsIn(groups) + hired.count > MOST_CREW) throw invalidRequest(`A crew is at most ${MOST_CREW}.`, '/count');
  const last = groups.at(-1);
  const alike = (group: CrewGroup) => traits.every((trait) => traitOf(group, trait) === traitOf(hired, trait));
  const joined = last && alike(last) ? last : groups.find(alike);
  if (!joined) return [...groups, hired];
  return groups.map((group) => (group === joined ? { ...group, count: group.count + hired.count } : group));
}

/** The last to come are the first to go. */
function withoutDismissed(groups: readonly CrewGroup[], { count, ...wanted }: CrewChange, traitOf: TraitOf) {
  const fits = (group: CrewGroup) => Object.entries(wanted).every(([trait, value]) => traitOf(group, trait) === value);
  const aboard = headsIn(groups.filter(fits));
  if (aboard < -count) throw invalidRequest(`The crew has only ${counted(aboard, 'such hand')}.`, '/count');
  let leaving = -count;
  const staying = groups.toReversed().map((group) => {
    const gone = fits(group) ? Math.min(leaving, group.count) : 0;
    leaving -= gone;
    return { ...group, count: group.count - gone };
  });
  return staying.reverse().filter((group) => group.count > 0);
}

function recount(clock: Clock, change: CrewChange): void {
  const crew: MixedCrew = clock.accounts.spec.crew ?? {};
  const fields = groupFields(clock.ruleset)?.filter(({ name }) => name !== 'count') ?? [];
  const traits = fields.map(({ name }) => name);
  const traitOf: TraitOf = (group, trait) =>
    Reflect.get(group, trait) ?? Reflect.get(crew, trait) ?? fields[traits.indexOf(trait)]?.default;
  const before = muster(clock);
  const groups =
    change.count > 0 ? withHired(before, change, traits, traitOf) : withoutDismissed(before, change, traitOf);
  const plain = groups.every((group) => Object.keys(group).length === 1);
  const after: MixedCrew = { ...crew, count: headsIn(groups), groups: plain ? undefined : groups };
  clock.change({ crew: after });
}

const crewEntry = (sign: number): EntryRule<CrewGroup> => ({
  fields: groupFields,
  enter(clock, hands) {
    const { accounts, ruleset, ctx } = clock;
    const change = { ...hands, count: sign * hands.count };
    const plainly = () => recount(clock, change);
    if (ruleset.purser?.changeCrew) clock.charge(ruleset.purser.changeCrew(accounts, change, plainly, ctx));
    else plainly();
    return {};
  },
});

export const hire = crewEntry(1);
export const dismiss = crewEntry(-1);
