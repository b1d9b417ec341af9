import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import {
  Battlefield,
  Book,
  type FieldSetup,
  type Homebrew,
  type HouseRuleChoice,
  type ShipEntrant,
} from '../../rules/core';
import { prepared, type Sql } from '../../platform/database/session';
import { rulesetNamed } from '../../rules/registry';
import { found } from '../storage/heads';

const MOST_BATTLEFIELDS = 1000;
const MOST_CACHED_BYTES = 32 * 1024 * 1024;
const BYTES_A_BUILT_SHIP = 12_000;

const SETUP = prepared(`
  SELECT ruleset, setup_version AS version, imported, setup, house_rules AS "houseRules", homebrew,
    length(setup::text) + length(homebrew::text) AS bytes
  FROM encounter_setups JOIN encounters ON id = encounter_id WHERE id = $1`);

interface SetupRow {
  ruleset: string;
  version: number;
  imported: boolean;
  /** Each entrant has its `ship` written out, beside any `shipId`. */
  setup: FieldSetup;
  houseRules: HouseRuleChoice[];
  homebrew: Homebrew;
  bytes: number;
}

/** The rules and ships that an encounter is played with. */
export class StoredBattlefield extends Battlefield {
  constructor(
    override readonly rules: Book,
    setup: FieldSetup,
    /** Its snapshots came from a file, and so cannot be trusted as the engine's own are. */
    readonly imported = false,
  ) {
    super(rules.ruleset.combat, rules, setup);
  }

  override withJoined(joined: readonly ShipEntrant[] | undefined): StoredBattlefield {
    const setup = this.setupWith(joined);
    return setup === this.setup ? this : new StoredBattlefield(this.rules, setup, this.imported);
  }
}

/** Saves each move from building the ships again. Nothing in a battlefield ever changes. */
@Injectable()
export class BattlefieldCache {
  private readonly cache = new LRUCache<string, { battlefield: StoredBattlefield; version: number }>({
    max: MOST_BATTLEFIELDS,
    maxSize: MOST_CACHED_BYTES,
  });

  /** For an encounter that is known to be the caller's. */
  async of(session: Sql, id: string, setupVersion: number): Promise<StoredBattlefield> {
    const cached = this.cache.get(id);
    if (cached && cached.version >= setupVersion) return cached.battlefield;
    const [row] = await session.sql<SetupRow>(SETUP, [id]);
    const { ruleset, version, setup, houseRules, homebrew, imported, bytes } = found(row, id);
    const battlefield = new StoredBattlefield(new Book(rulesetNamed(ruleset), homebrew, houseRules), setup, imported);
    this.cache.set(id, { battlefield, version }, { size: bytes + battlefield.entrants.length * BYTES_A_BUILT_SHIP });
    return battlefield;
  }
}
