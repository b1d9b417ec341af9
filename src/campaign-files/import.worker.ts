import 'reflect-metadata';
import { Atlas } from '../rules/world';
import type { Refusal } from '../workers/rules.worker';
import type { CampaignRow } from '../campaigns/campaign.entity';
import { newCampaign } from '../campaigns/campaigns.service';
import { MOST_BYTES_WITH_FINISH } from '../campaigns/records/quotas';
import { jsonFrom, textOf, type UploadedFile } from '../platform/http/uploaded-file';
import { atPath, Problem, unknownId } from '../rules/core';
import { rulesetNamed } from '../rules/registry';
import { checkedEncounter } from './checked-encounter';
import { checkedFile, checkedRules, checkedShip, refuseRepeats } from './checked-parts';
import { type ConvertedFile, convertedFile } from './converted-file';
import { type Batch, ImportedRows } from './imported-rows';

export interface ReadCampaign {
  campaign: CampaignRow;
  batches: Batch[];
  warnings: string[] | undefined;
}

/** With `into`, the campaign is moved to that ruleset. */
export type CampaignUpload = UploadedFile & { into?: string };

async function read(upload: CampaignUpload): Promise<ReadCampaign> {
  const given = checkedFile(jsonFrom(textOf(upload)));
  const { file, warnings }: ConvertedFile =
    upload.into === undefined ? { file: given } : convertedFile(given, rulesetNamed(upload.into));
  const { name, ruleset, houseRules, playerDice, metadata, ships, encounters } = file;
  const rules = checkedRules(file);
  const campaign = newCampaign({ name, ruleset, houseRules: [...houseRules], playerDice, metadata });
  const rows = new ImportedRows(rules);
  const atlas = Atlas.checked(file.places ?? []);
  for (const place of atlas.places) rows.addPlace(place);
  ships.forEach(({ ledger: { placeId } }, index) => {
    if (placeId !== undefined && !atlas.at(placeId))
      throw unknownId('place', placeId, [], `/ships/${index}/ledger/placeId`);
  });
  const checkSize = () => {
    if (rows.bytes - rows.stateBytes <= MOST_BYTES_WITH_FINISH) return;
    throw new Problem('too-large', 'A campaign holds at most 16 MiB, and this file has more.');
  };
  refuseRepeats(
    ships.map(({ id }) => id),
    'ships',
  );
  ships.forEach((ship, index) => atPath(`/ships/${index}`, () => rows.addShip(checkedShip(rules, ship))));
  checkSize();
  for (const [index, exported] of encounters.entries()) {
    const path = `/encounters/${index}`;
    const encounter = await checkedEncounter(exported, path);
    atPath(path, () => rows.addEncounter(encounter));
    checkSize();
  }
  const counts = { storedBytes: rows.bytes, shipCount: ships.length, homebrewVersion: 1, leastDay: file.day ?? 0 };
  return { campaign: { ...campaign, ...counts }, batches: [...rows.batches(campaign.id)], warnings };
}

/** Checks a campaign's file and turns it into rows. It runs in a thread that can be stopped, since it plays battles. */
export async function readCampaign(upload: CampaignUpload): Promise<ReadCampaign | Refusal> {
  try {
    return await read(upload);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { code, message, details } = error;
    return { problem: { code, message, details } };
  }
}
