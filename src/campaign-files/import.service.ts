import { setImmediate as otherRequests } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Gate } from '../campaigns/access/gate.service';
import { CampaignRow } from '../campaigns/campaign.entity';
import type { Campaign } from '../campaigns/campaign.shapes';
import { foundCampaign, presentCampaign } from '../campaigns/campaigns.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { MOST_CAMPAIGN_BYTES } from '../campaigns/records/quotas';
import { atPath, Problem } from '../rules/core/problem';
import { checkedEncounter } from './checked-encounter';
import { checkedFile, checkedRules, checkShip, refuseRepeats } from './checked-parts';
import { ImportedRows } from './imported-rows';
import { Rehearsals } from './rehearsals.service';

const MOST_WAITING = 8;
const MOST_CHECKING_MS = 120_000;

@Injectable()
export class ImportService {
  /** A parsed file takes many times its size, so an instance works on one at a time. */
  private readonly queue = pLimit(1);

  constructor(
    private readonly gate: Gate,
    private readonly rehearsals: Rehearsals,
  ) {}

  /** Nothing is parsed for a caller who may not sign up, and no connection is held while the file is checked. */
  async import(call: KeyedCall<never>, parse: () => unknown): Promise<Campaign> {
    await this.gate.checkSignUp(call);
    if (this.queue.pendingCount >= MOST_WAITING) {
      throw new Problem('unavailable', 'Too many imports are waiting. Try again soon.', { retryAfterSeconds: 5 });
    }
    return this.queue(async () => {
      const { request, rows } = await this.read(parse());
      return this.gate.signUp(call, async (session) => {
        const { campaign, gmKey } = await foundCampaign(session, request);
        const counts = { storedBytes: rows.bytes, homebrewVersion: 1 };
        await session.orm.update(CampaignRow, { id: campaign.id }, counts);
        await rows.insert(session, campaign.id);
        return { ...presentCampaign({ ...campaign, ...counts }), gmKey };
      });
    });
  }

  private async read(json: unknown) {
    const deadline = AbortSignal.timeout(MOST_CHECKING_MS);
    const file = checkedFile(json);
    const rules = checkedRules(file);
    const rows = new ImportedRows(rules);
    refuseRepeats(
      file.ships.map(({ id }) => id),
      'ships',
    );
    for (const [index, ship] of file.ships.entries()) {
      atPath(`/ships/${index}`, () => checkShip(rules, ship));
      rows.addShip(ship);
      await otherRequests();
    }
    for (const [index, exported] of file.encounters.entries()) {
      const path = `/encounters/${index}`;
      const encounter = atPath(path, () => checkedEncounter(exported));
      atPath(path, () => rows.addEncounter(encounter));
      await this.rehearsals.check(encounter, path, deadline);
    }
    if (rows.bytes - rows.stateBytes > MOST_CAMPAIGN_BYTES) {
      throw new Problem('too-large', 'A campaign holds at most 16 MiB, and this file has more.');
    }
    return { request: { name: file.name, ruleset: file.ruleset, houseRules: [...file.houseRules] }, rows };
  }
}
