import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CampaignRules } from '../../campaigns/rules/campaign-rules';
import { prepared, type Session } from '../../platform/database/session';
import { Battlefield } from '../../rules/core/encounter/battlefield';
import type { Setup } from '../../rules/core/encounter/setup.shapes';
import { rulesetNamed } from '../../rules/registry';
import type { SetupRow } from '../storage/encounter.entity';
import { found } from '../storage/heads';

const MOST_STAGES = 1000;
const MOST_CACHED_BYTES = 32 * 1024 * 1024;
/** Its design, and its part of the last snapshot. */
const BYTES_A_BUILT_SHIP = 14_000;

const SETUP = prepared(`
  SELECT ruleset, imported, setup, house_rules AS "houseRules", homebrew, length(setup::text) + length(homebrew::text) AS bytes
  FROM encounter_setups JOIN encounters ON id = encounter_id WHERE id = $1`);

/** The rules and ships that an encounter began with. */
export class Stage extends Battlefield {
  constructor(
    override readonly rules: CampaignRules,
    setup: Setup,
    readonly imported = false,
  ) {
    super(rules.ruleset.combat, rules, setup);
  }
}

/** A stage's rules and ships never change, so each instance builds it once and no copy is ever out of date. */
@Injectable()
export class Stages {
  private readonly cache = new LRUCache<string, Stage>({ max: MOST_STAGES, maxSize: MOST_CACHED_BYTES });

  cached(id: string): Stage | undefined {
    return this.cache.get(id);
  }

  /** `bytes` is about the size of its setup and homebrew. */
  remember(id: string, stage: Stage, bytes: number): void {
    this.cache.set(id, stage, { size: bytes + stage.setup.ships.length * BYTES_A_BUILT_SHIP });
  }

  /** For an encounter that is known to be the caller's. */
  async of(session: Session, id: string): Promise<Stage> {
    const cached = this.cached(id);
    if (cached) return cached;
    const [row] = await session.sql<SetupRow & { ruleset: string; bytes: number }>(SETUP, [id]);
    const { ruleset, setup, houseRules, homebrew, imported, bytes } = found(row, id);
    const stage = new Stage(new CampaignRules(rulesetNamed(ruleset), homebrew, houseRules), setup, imported);
    this.remember(id, stage, bytes);
    return stage;
  }
}
