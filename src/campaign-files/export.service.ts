import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Gate } from '../campaigns/access/gate.service';
import type { Access } from '../campaigns/records/change';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { CampaignPlaces } from '../campaigns/rules/campaign-places.service';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { Database } from '../platform/database/database.service';
import { FORMAT, FORMAT_VERSION } from './campaign-file.shapes';
import { exportedEncounter, exportedShip, homebrewList, type Pieces, withLists } from './exported-records';

const MOST_AT_ONCE = 2;

const versionsIn = (table: string) => `SELECT id, version FROM ${table} WHERE campaign_id = $1 ORDER BY seq`;

const inPieces = (record: object): Pieces => [Buffer.from(JSON.stringify(record))];

/** By a record's id and version. */
type AlreadyRead = Map<string, Pieces | undefined>;

@Injectable()
export class ExportService {
  /** A file is put together in memory. */
  private readonly queue = pLimit(MOST_AT_ONCE);

  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
    private readonly rules: CampaignRulesService,
    private readonly places: CampaignPlaces,
  ) {}

  /**
   * The records are first read by short queries, with no lock held. The export then takes its turn among the campaign's
   * writes and reads again only what has changed meanwhile, so that the file is of one moment and holds nobody up.
   */
  async export(call: KeyedCall): Promise<Buffer> {
    const { campaign, key } = await this.gate.read(call, (visit) => visit);
    return this.queue(async () => {
      const alreadyRead: AlreadyRead = new Map();
      await this.fileOf({ session: this.database, campaign, key }, alreadyRead);
      return Buffer.concat(await this.gate.write(call, (visit) => this.fileOf(visit, alreadyRead)));
    });
  }

  private async fileOf(access: Access, alreadyRead: AlreadyRead): Promise<Pieces> {
    const { session, campaign } = access;
    const { name, ruleset, houseRules, playerDice, metadata } = campaign;
    const rules = await this.rules.of(access);
    const listOf = async (table: string, read: (id: string) => Promise<Pieces | undefined>, edition = '') => {
      const records = await session.sql<{ id: string; version: number }>(versionsIn(table), [campaign.id]);
      const items: Pieces[] = [];
      for (const { id, version } of records) {
        const key = `${id} ${version} ${edition}`;
        if (!alreadyRead.has(key)) alreadyRead.set(key, await read(id));
        items.push(alreadyRead.get(key) ?? []);
      }
      return items;
    };
    // Whether a ship builds depends on the campaign's rules.
    const rulesEdition = `${campaign.version} ${campaign.homebrewVersion}`;
    const settings = { name, ruleset, houseRules, playerDice, day: campaign.leastDay, metadata: metadata ?? undefined };
    const lists = {
      homebrew: homebrewList(rules.homebrew).map(inPieces),
      places: (await this.places.of(access)).places.map(inPieces),
      ships: await listOf('ships', (id) => exportedShip(session, id, rules), rulesEdition),
      encounters: await listOf('encounters', (id) => exportedEncounter(session, id)),
    };
    return withLists({ format: FORMAT, formatVersion: FORMAT_VERSION, ...settings }, lists);
  }
}
