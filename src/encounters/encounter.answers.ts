import type { KeyedCall } from '../campaigns/records/keyed-call';
import type { Played } from '../rules/core';
import type { Seat } from './access/seat';
import type { EncounterSummary, EncounterUpdate, StoredEncounter } from './encounter.shapes';
import type { EncounterRecord as Row } from './storage/heads';

type LiveVersion = Pick<Played, 'state' | 'options' | 'autopilot'>;

function identityOf({ id, name, ruleset, version, finished, hidden, lastEventId, metadata, createdAt }: Row) {
  return {
    id,
    name: name ?? undefined,
    ruleset,
    version,
    finished,
    lastEventId,
    hidden,
    metadata: metadata ?? undefined,
    createdAt: new Date(createdAt).toISOString(),
  };
}

function liveVersionFor(seat: Seat, { state, options, autopilot }: LiveVersion): LiveVersion {
  return { state: seat.state(state), options: seat.options(options, state), autopilot };
}

/** In GraphQL, ids in the answer then lead to the homebrew that the encounter began with. */
export function withCatalog<Answer extends Pick<LiveVersion, 'state'>>(
  { catalogs }: KeyedCall,
  seat: Seat,
  answer: Answer,
): Answer {
  catalogs?.set(answer, seat.catalogFor(answer.state));
  return answer;
}

export function summaryOf(row: Row): EncounterSummary {
  const { round, status, outcome } = row.state;
  return { ...identityOf(row), round, status, outcome };
}

export function recordFor(seat: Seat, row: Row, liveVersion: LiveVersion): StoredEncounter {
  const { setup, rules } = seat.battlefield;
  const secrets = seat.isGameMaster && { seed: row.dice.mode ? undefined : row.dice.seed, setup };
  return { ...identityOf(row), ...liveVersionFor(seat, liveVersion), houseRules: rules.houseRules.chosen, ...secrets };
}

/** `head` is the version that `played` follows. */
export function updateFor(seat: Seat, head: Pick<Row, 'id' | 'version'>, played: Played): EncounterUpdate {
  const { state, options, autopilot } = liveVersionFor(seat, played);
  return {
    id: head.id,
    ruleset: seat.battlefield.rules.ruleset.id,
    version: head.version + 1,
    finished: false,
    state,
    options,
    autopilot,
    events: seat.events(played.events, played.state.ships),
    warnings: seat.warnings(played.warnings),
  };
}
