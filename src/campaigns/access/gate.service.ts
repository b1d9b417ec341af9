import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config } from '../../platform/config/config';
import { Database } from '../../platform/database/database.service';
import { prepared, type Session, type Sql, type Statement } from '../../platform/database/session';
import { keyMissing } from '../../platform/errors/key-missing';
import type { Caller } from '../../platform/http/caller';
import { notFound, Problem } from '../../rules/core';
import type { CampaignRow } from '../campaign.entity';
import type { Access } from '../records/change';
import { earlierAnswer, recordAnswer } from '../records/idempotency';
import type { KeyedCall } from '../records/keyed-call';
import { HELD_CHARACTERS } from './held-characters';
import { CampaignRulesService } from '../rules/campaign-rules.service';
import { type Grant, hasRole, type Role } from './roles';
import { bearerOf, hashOf, sameSecret } from './secrets';

/** A key's holder inside a campaign, with the connection that all of the request's work must use. */
export interface Visit {
  session: Session;
  campaign: CampaignRow;
  key: Grant;
}

type Entrant = Pick<KeyedCall, 'caller' | 'ids'>;

const KEY = `SELECT k.id, k.role, k.ships, k.characters, k.writes_log AS "writesLog", ${HELD_CHARACTERS} AS held`;
const CAMPAIGN = `
  SELECT c.id, c.name, c.ruleset, c.house_rules AS "houseRules", c.player_dice AS "playerDice", c.version,
    c.homebrew_version AS "homebrewVersion", c.stored_bytes AS "storedBytes", c.created_at AS "createdAt",
    c.ship_count AS "shipCount", c.least_day AS "leastDay", c.metadata`;

const asObject = (query: string) => `(SELECT one FROM (${query}) one)`;

/** The driver reads one column of JSON sooner than many plain ones. */
const visitWith = (row: string) => `
  SELECT json_build_object('key', ${asObject(KEY)}, 'campaign', ${asObject(CAMPAIGN)}, 'row', ${row}) AS visit
  FROM keys k JOIN campaigns c ON c.id = k.campaign_id WHERE k.hash = $1`;
const FIND = prepared(visitWith('NULL'));
const FIND_AND_LOCK = prepared(`${visitWith('NULL')} FOR NO KEY UPDATE OF c`);

/** For `readWith`: a query of at most one row. It may use the key as `k`, its campaign as `c`, and one value as `$2`. */
export const besideKey = (query: string): Statement => prepared(visitWith(asObject(query)));

const WHO_MAY: Record<Role, string> = { gm: 'a game master', player: 'a player or a game master', viewer: 'anyone' };

/** Finds a request's key and campaign. `RoleGuard` asks it who may come in, and services do their work through it. */
@Injectable()
export class Gate {
  /** A key's role and campaign never change. Whether it has been revoked, `read` and `write` find out with their query. */
  private readonly knownKeys = new LRUCache<string, { role: Role; campaignId: string }>({ max: 10_000 });

  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly rules: CampaignRulesService,
  ) {}

  /** Refuses a caller without a key of this campaign that has at least this role. */
  async checkRole(caller: Caller, campaignId: string, least: Role): Promise<void> {
    const hash = this.keyHashOf(caller);
    const known = this.knownKeys.get(hash);
    if (known?.campaignId === campaignId && hasRole(known, least)) return;
    const { role } = await this.read({ caller, ids: { campaignId } }, ({ key }) => key);
    this.knownKeys.set(hash, { role, campaignId });
    if (hasRole({ role }, least)) return;
    throw new Problem('forbidden', `This is a ${role} key, and only ${WHO_MAY[least]} may do that.`);
  }

  /** Runs `work` for a living key of this campaign. */
  async read<T>(call: Entrant, work: (visit: Visit) => T | Promise<T>): Promise<T> {
    const hash = this.keyHashOf(call.caller);
    return this.database.read(async (session) => work(await admit(session, FIND, [hash], call)));
  }

  /** For a hot path: the query that checks the key also reads a row, and no connection is held. See `besideKey`. */
  readWith<Row>(call: Entrant, [find, value]: [Statement, unknown]): Promise<Access & { row?: Row }> {
    return admit<Database, Row>(this.database, find, [this.keyHashOf(call.caller), value], call);
  }

  /**
   * The same in a transaction, which acts once for each idempotency key. The query that checks the key also locks the
   * campaign, so its writes take turns on all instances: what `work` reads stays true, and nothing can deadlock.
   */
  async write<T>(call: KeyedCall, work: (visit: Visit) => Promise<T>): Promise<T> {
    const hash = this.keyHashOf(call.caller);
    return this.database.transaction(async (session) => {
      const visit = await admit(session, FIND_AND_LOCK, [hash], call);
      const owner = { keyId: visit.key.id, campaignId: visit.campaign.id };
      return (await this.replay<T>(call, visit)) ?? recordAnswer(session, call, owner, await work(visit));
    });
  }

  /** The first answer to a request that is repeated under its `Idempotency-Key`. */
  async replay<T>(call: KeyedCall, access: Access): Promise<T | undefined> {
    const answer = await earlierAnswer<T>(access.session, call, access.key.id);
    // In GraphQL, the ids in a repeated answer lead to the campaign's homebrew too.
    if (answer && call.catalogs) call.catalogs.set(answer, (await this.rules.of(access)).catalog);
    return answer;
  }

  /** Runs work that makes a new campaign. */
  async signUp<T>(call: KeyedCall<never>, work: (session: Session) => Promise<T>): Promise<T> {
    return this.config.adminKey ? this.asAdmin(call, work) : this.database.transaction(work);
  }

  async checkSignUp(caller: Caller): Promise<void> {
    if (this.config.adminKey) return this.checkAdmin(caller);
    if (this.config.openSignup || caller.isDirect) return;
    throw new Problem(
      'forbidden',
      "Only a direct request from the server's own machine may create a campaign. " +
        'Its host can set ADMIN_KEY or OPEN_SIGNUP=true to let others.',
    );
  }

  async asAdmin<T>(call: KeyedCall<never>, work: (session: Session) => Promise<T>): Promise<T> {
    await this.checkAdmin(call.caller);
    return this.database.transaction(async (session) => {
      // There is no campaign to lock, so a repeat waits here until the first request has committed or failed.
      if (call.idempotencyKey) await session.sql('SELECT pg_advisory_xact_lock(hashtext($1))', [call.idempotencyKey]);
      const earlier = await earlierAnswer<T>(session, call, 'admin');
      return earlier ?? recordAnswer(session, call, { keyId: 'admin' }, await work(session));
    });
  }

  isAdmin(caller: Caller): boolean {
    const { adminKey } = this.config;
    return adminKey !== undefined && sameSecret(bearerOf(caller) ?? '', adminKey);
  }

  private async checkAdmin(caller: Caller): Promise<void> {
    if (this.isAdmin(caller)) return;
    const secret = bearerOf(caller);
    const known = secret !== undefined && (await this.database.sql(FIND, [hashOf(secret)])).length > 0;
    throw new Problem(known ? 'forbidden' : 'unauthorized', "This needs the server's ADMIN_KEY as a bearer key.");
  }

  private keyHashOf(caller: Caller): string {
    const secret = bearerOf(caller);
    if (!secret) throw keyMissing();
    if (this.isAdmin(caller)) {
      throw new Problem('forbidden', 'ADMIN_KEY only creates campaigns and issues game master keys. Use such a key.');
    }
    return hashOf(secret);
  }
}

async function admit<Of extends Sql, Row>(session: Of, find: Statement, values: unknown[], { ids }: Entrant) {
  const [found] = await session.sql<{ visit: { key: Grant; campaign: CampaignRow; row?: Row } }>(find, values);
  if (!found) throw new Problem('unauthorized', 'This key is unknown, or has been revoked.');
  const { key, campaign, row } = found.visit;
  if (campaign.id !== ids.campaignId) throw notFound('campaign', ids.campaignId);
  campaign.createdAt = new Date(campaign.createdAt);
  return { session, campaign, key, row: row ?? undefined };
}
