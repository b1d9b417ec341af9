import type { AirshipsTypes } from '../rules/airships/types.generated';
import type { ConcordanceTypes } from '../rules/concordance/types.generated';
import type { BookTypes, CallTypes, Given } from '../rules/core/book/types';
import type { Kind } from '../rules/core/catalog/kinds';
import type { NavalTypes } from '../rules/naval/types.generated';
import type { SkyshipsTypes } from '../rules/skyships/types.generated';
import type { WayfarerTypes } from '../rules/wayfarer/types.generated';
import { type ClientOptions, Connection } from './connection';
import { follow, type FollowOptions, type LiveUpdate } from './live-battle';
import type { CallOptions, FileBody, Operation } from './operation';
import {
  CALCULATION_PATHS,
  CAMPAIGN_OPERATIONS,
  type CampaignOperations,
  SERVER_OPERATIONS,
  type ServerOperations,
} from './operations.generated';

const LARGEST_PAGE = 200;

export interface Books {
  skyships: SkyshipsTypes;
  concordance: ConcordanceTypes;
  wayfarer: WayfarerTypes;
  naval: NavalTypes;
  airships: AirshipsTypes;
}

type RemoteCalls<Calls extends Record<string, CallTypes>> = {
  [Name in keyof Calls]: (body: Given<Calls[Name]['request']>, options?: CallOptions) => Promise<Calls[Name]['answer']>;
};

/** Every calculation of a book, named as in GraphQL. */
export type Calculations<T extends BookTypes> = RemoteCalls<T['calculations']> & RemoteCalls<T['extras']>;

export type RemoteCampaign<T extends BookTypes> = CampaignOperations<T> & {
  /** With the campaign's house rules, homebrew and ships. */
  calculate: Calculations<T>;
  follow(encounterId: string, options?: FollowOptions): AsyncGenerator<LiveUpdate<T>>;
};

export type RemoteBook<T extends BookTypes> = Calculations<T> & {
  catalog: {
    list<K extends Kind>(kind: K): Promise<T['catalog'][K]['entry'][]>;
    get<K extends Kind>(kind: K, id: T['catalog'][K]['id']): Promise<T['catalog'][K]['entry']>;
  };
  /** A campaign that goes by this book. Left out, `key` is the client's. */
  campaign(id: string, key?: string): RemoteCampaign<T>;
};

export type Client = ServerOperations<Books[keyof Books]> & {
  book<Id extends keyof Books>(id: Id): RemoteBook<Books[Id]>;
};

/** Every item of a list, page after page. */
export async function allPages<Item>(
  list: (query: { limit: number; cursor?: string }) => Promise<{ items: Item[]; nextCursor?: string }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ limit: LARGEST_PAGE, cursor });
    all.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor !== undefined);
  return all;
}

const methodsOf = <Of>(table: Record<string, Of>, make: (one: Of) => unknown) =>
  Object.fromEntries(Object.entries(table).map(([name, one]) => [name, make(one)]));

/** `leadingIds` fill the first places in each path. */
function operationsOf(connection: Connection, table: Record<string, Operation>, leadingIds: string[] = []) {
  return methodsOf(table, ({ method, path: pattern, takes, text }) => (...given: unknown[]) => {
    const rest = [...leadingIds, ...given];
    const path = pattern.replace(/:\w+/g, () => encodeURIComponent(String(rest.shift())));
    const body = takes.includes('body') ? (rest.shift() ?? {}) : undefined;
    const file = takes.includes('file') ? (rest.shift() as FileBody) : undefined;
    const query = takes.includes('query') ? (rest.shift() as object | undefined) : undefined;
    return connection.send({ ...(rest[0] as CallOptions | undefined), method, path, body, file, query, text });
  });
}

const calculationsOf = (connection: Connection, scope: { ruleset: string; campaignId?: string }) =>
  methodsOf(
    CALCULATION_PATHS,
    (path) => (body: object, options?: CallOptions) =>
      connection.send({ ...options, method: 'POST', path, body: { ...scope, ...body } }),
  );

function campaignOf(connection: Connection, ruleset: string, campaignId: string) {
  const encounters = `/v1/campaigns/${encodeURIComponent(campaignId)}/encounters`;
  return {
    ...operationsOf(connection, CAMPAIGN_OPERATIONS, [campaignId]),
    calculate: calculationsOf(connection, { ruleset, campaignId }),
    follow: (id: string, options: FollowOptions = {}) =>
      follow(connection, `${encounters}/${encodeURIComponent(id)}/events`, options),
  };
}

function bookOf(connection: Connection, ruleset: string) {
  const read = (parts: string[], query?: object) =>
    connection.send({ method: 'GET', path: `/v1/rulesets/${parts.map(encodeURIComponent).join('/')}`, query });
  return {
    ...calculationsOf(connection, { ruleset }),
    catalog: {
      list: (kind: Kind) => allPages((query) => read([ruleset, kind], query) as Promise<{ items: object[] }>),
      get: (kind: Kind, id: string) => read([ruleset, kind, id]),
    },
    campaign: (id: string, key?: string) => campaignOf(connection.withKey(key), ruleset, id),
  };
}

export function createClient(options: ClientOptions): Client {
  const connection = new Connection(options);
  // The types are generated from the same routes as the methods, so they hold.
  return { ...operationsOf(connection, SERVER_OPERATIONS), book: (id: string) => bookOf(connection, id) } as Client;
}
