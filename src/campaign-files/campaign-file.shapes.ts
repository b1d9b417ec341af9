import { PLAYER_DICE, type PlayerDice } from '../campaigns/campaign.shapes';
import { MOST_HOMEBREW } from '../campaigns/homebrew/homebrew.service';
import {
  Choice,
  Decimal,
  DICE_MODES,
  type DiceMode,
  EncounterEvent,
  Flag,
  Gold,
  HOMEBREW_KINDS,
  type HomebrewKind,
  HouseRuleChoice,
  Id,
  Int,
  Json,
  Ledger,
  Named,
  Nested,
  ShipSpec,
  Text,
} from '../rules/core';
import { METADATA } from '../campaigns/records/metadata';
import { MOST_SHIPS } from '../campaigns/records/quotas';
import { MOST_ENCOUNTERS } from '../encounters/play/opening';
import { Undo } from '../logbook/undo';
import { MOST_PLACES, Place } from '../rules/world';

export const FORMAT = 'skyhelm-campaign';

/** Raise it when an older Skyhelm could not read the file, and keep reading the earlier ones. */
export const FORMAT_VERSION = 2;

/** Room for a full campaign whose JSON a tool has indented. */
export const MOST_FILE_BYTES = 64 * 1024 * 1024;

/** More than the quota of bytes has room for. */
const MANY = { required: true, list: 200_000 } as const;

const PACKED = 'as JSON that is compressed with Brotli and written in base64';

const CREATED_AT = 'When it was stored, in ISO 8601.';

@Named('ExportedHomebrew', 'A homebrew entry in an export.')
export class ExportedHomebrew {
  @Choice('Its kind.', 'HomebrewKind', HOMEBREW_KINDS, { required: true }) kind!: HomebrewKind;
  @Id('Its id.', { required: true }) id!: string;
  @Json('The entry.', { required: true }) entry!: unknown;
}

/** What a campaign plays by, and what each of its encounters began with. */
export class ExportedRules {
  @Id('The book.', { required: true }) ruleset!: string;
  @Nested('The house rules.', HouseRuleChoice, { required: true, list: true }) houseRules!: readonly HouseRuleChoice[];
  @Nested('The homebrew.', ExportedHomebrew, { required: true, list: MOST_HOMEBREW }) homebrew!: ExportedHomebrew[];
}

@Named('ExportedLogEntry', "An entry of a ship's log in an export.")
class ExportedLogEntry {
  @Json('The entry as the log lists it, without its id.', { required: true }) entry!: unknown;
  @Nested('What it takes to undo it.', Undo, { required: true }) undo!: Undo;
  @Int('For a void: the place in this log, from 0, of the entry that it takes back.') voids?: number;
}

@Named('ExportedShip', 'A ship record in an export.')
export class ExportedShip {
  @Id('What encounters in the file know it by. An import gives it another.', { required: true }) id!: string;
  @Text('Its name.', { required: true, min: 1 }) name!: string;
  @Nested('Its build and condition.', ShipSpec, { required: true }) ship!: ShipSpec;
  @Text('Why the rules could no longer build it. Such a ship is imported as it is.', { max: 2000 })
  sheetProblem?: string;
  @Decimal('The days that its log has counted.', { required: true }) day!: number;
  @Gold('Its purse.', { required: true, min: -1e12 }) balanceGp!: number;
  @Nested('What its log carries to the next entry.', Ledger, { required: true }) ledger!: Ledger;
  @Text(CREATED_AT, { required: true }) createdAt!: string;
  @Json(METADATA) metadata?: unknown;
  @Nested('Its log, oldest first.', ExportedLogEntry, MANY) log!: ExportedLogEntry[];
}

@Named('ExportedDice', "A battle's dice, and how far they have been used.")
class ExportedDice {
  @Text('The seed.', { required: true, min: 1 }) seed!: string;
  @Int('How many draws have been used.', { required: true, max: 2e9 }) position!: number;
  @Choice('What takes the place of the seed.', 'DiceMode', DICE_MODES) mode?: DiceMode;
}

@Named('ExportedSnapshot', "The engine's own state at one version of a battle.")
class ExportedSnapshot {
  @Int('The version.', { required: true, min: 1 }) version!: number;
  @Int('Where an undo from here goes by default.', { min: 1 }) previous?: number;
  @Json(`The battle, with any pending reaction: as it is, or ${PACKED}.`, { required: true }) snapshot!: unknown;
}

@Named('ExportedEvent', 'An event with its secrets.')
export class ExportedEvent extends EncounterEvent {
  @Text('The figures.') detail?: string;
  @Flag("Whether only the ship's own side may read them.") private?: boolean;
}

@Named('ExportedEncounter', 'A stored encounter in an export.')
export class ExportedEncounter extends ExportedRules {
  @Text('Its name.', { min: 1 }) name?: string;
  @Flag('Whether it exists only for the game master.', { default: false }) hidden?: boolean;
  @Json(METADATA) metadata?: unknown;
  @Text(CREATED_AT, { required: true }) createdAt!: string;
  @Int('Its version.', { required: true, min: 1 }) version!: number;
  @Int('How many commands it has taken.', { required: true }) commands!: number;
  @Flag('Whether it has been finished.', { required: true }) finished!: boolean;
  @Nested('Its dice.', ExportedDice, { required: true }) dice!: ExportedDice;
  @Json('How it began.', { required: true }) setup!: unknown;
  @Json('The battle as the game master sees it.', { required: true }) state!: unknown;
  @Json(`Its events, with their secrets. An item is an event, or a list of them ${PACKED}.`, MANY) events!: unknown[];
  @Nested('Its present and its undo history, oldest first. A finished one needs none.', ExportedSnapshot, {
    required: true,
    list: 1000,
  })
  snapshots!: ExportedSnapshot[];
  @Text('The SHA-256 of its other fields, name, hidden and metadata aside, as JSON with sorted keys.', {
    required: true,
  })
  checksum!: string;
}

@Named('CampaignExport', 'A whole campaign as one file. It holds no keys.')
export class CampaignExport extends ExportedRules {
  @Choice('What kind of file this is.', 'CampaignFileFormat', [FORMAT], { required: true }) format!: typeof FORMAT;
  @Int('The version of the format.', { required: true, min: 1 }) formatVersion!: number;
  @Text("The campaign's name.", { required: true, min: 1 }) name!: string;
  @Choice("Who rolls the players' dice.", 'PlayerDice', PLAYER_DICE, { default: 'own' }) playerDice?: PlayerDice;
  @Json(METADATA) metadata?: unknown;
  @Decimal('The day that the game master has advanced to.', { default: 0 }) day?: number;
  @Nested('The places.', Place, { list: MOST_PLACES }) places?: Place[];
  @Nested('The ship records.', ExportedShip, { required: true, list: MOST_SHIPS }) ships!: ExportedShip[];
  @Nested('The encounters.', ExportedEncounter, { required: true, list: MOST_ENCOUNTERS })
  encounters!: ExportedEncounter[];
}

export class CampaignImportQuery {
  @Id("Another book than the file's, to which every ship is converted.") ruleset?: string;
}
