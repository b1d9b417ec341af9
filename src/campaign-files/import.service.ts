import { setImmediate as otherRequests } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Gate } from '../campaigns/access/gate.service';
import { CampaignRow } from '../campaigns/campaign.entity';
import type { Campaign } from '../campaigns/campaign.shapes';
import { foundCampaign, presentCampaign } from '../campaigns/campaigns.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { MOST_CAMPAIGN_BYTES } from '../campaigns/records/quotas';
import { jsonFrom, textOf, type UploadedFile } from '../platform/http/uploaded-file';
import { atPath, Problem } from '../rules/core/problem';
import { checkedEncounter } from './checked-encounter';
import { checkedFile, checkedRules, checkedShip, refuseRepeats } from './checked-parts';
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
  async import(call: KeyedCall<never, Buffer>): Promise<Campaign> {
    await this.gate.checkSignUp(call);
    if (this.queue.pendingCount >= MOST_WAITING) {
      const message = `${MOST_WAITING} campaigns are waiting to be imported. Try again shortly.`;
      throw new Problem('unavailable', message, { retryAfterSeconds: 5 });
    }
    return this.queue(async () => {
      const { request, rows } = await this.read({ bytes: call.body, contentType: call.caller.headers['content-type'] });
      return this.gate.signUp(call, async (session) => {
        const { campaign, gmKey } = await foundCampaign(session, request);
        const counts = { storedBytes: rows.bytes, homebrewVersion: 1 };
        await session.orm.update(CampaignRow, { id: campaign.id }, counts);
        await rows.insert(session, campaign.id);
        return { ...presentCampaign({ ...campaign, ...counts }), gmKey };
      });
    });
  }

  private async read(upload: UploadedFile) {
    const deadline = AbortSignal.timeout(MOST_CHECKING_MS);
    const file = checkedFile(jsonFrom(textOf(upload)));
    const rules = checkedRules(file);
    const rows = new ImportedRows(rules);
    refuseRepeats(
      file.ships.map(({ id }) => id),
      'ships',
    );
    for (const [index, ship] of file.ships.entries()) {
      rows.addShip(atPath(`/ships/${index}`, () => checkedShip(rules, ship)));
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
    return {
      request: {
        name: file.name,
        ruleset: file.ruleset,
        houseRules: [...file.houseRules],
        playerDice: file.playerDice,
      },
      rows,
    };
  }
}
