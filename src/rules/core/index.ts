// What a server is built from, besides the books: shapes, checks, budgets, stored battles and the ship's log.
export { Arena, type StudyRequest } from './analysis/arena';
export { withChange } from './analysis/change';
export { Journal, Postponed, type Stage } from './analysis/journal';
export { Vary } from './analysis/simulation.shapes';
export { MOST_RUNS_IN_JOB } from './analysis/study.shapes';
export { merged, noTotals, type Totals } from './analysis/totals';
export { estimateOf, type Piece, sharesOf, type Trial } from './analysis/trial';
export { changesOf, inAlternative } from './analysis/vary';
export { Book, type SheetAnswer } from './book/book';
export { completed, type Draft, HOMEBREW_KINDS, type HomebrewKind, linked } from './book/homebrew';
export { type Allowance, type Amount, Budget, linesOf, REQUEST_ALLOWANCE } from './budget';
export { CalculationAnswer, CalculationRequest } from './calculations/calculation';
export { BookCalculation, noStoredShips } from './calculations/run';
export { canonicalJson } from './canonical-json';
export { type RankedMove, rankedMovesOf } from './captains/best-move.shapes';
export { Catalog, type Homebrew } from './catalog/catalog';
export { Entry, ENTRY_NOTES, ENTRY_SHAPES, Hull } from './catalog/entries';
export { ABILITIES, DAMAGE_TYPES, DamageDice, Mount, Range, SavingThrow } from './catalog/figures';
export { type Kind, KINDS, SINGULAR } from './catalog/kinds';
export { catalogKnownTo, homebrewNamedBy, isOpen } from './catalog/known-homebrew';
export { DICE_MODES, DiceChoice, type DiceMode, Roll } from './dice/dice.shapes';
export { meanOf, parseDice } from './dice/expression';
export { refuseSeedWithMode } from './dice/given-source';
export { randomSeed } from './dice/sources';
export { type Battle, type Combatant, shipNamed } from './encounter/battle';
export { Battlefield, type FieldSetup } from './encounter/battlefield';
export type { Combat } from './encounter/combat';
export { actionId, ANSWERS, type Option, optionOf } from './encounter/commands';
export type { Snapshot } from './encounter/encounter';
export { EncounterEvent, type LoggedEvent } from './encounter/events';
export { type BattleDice, Game } from './encounter/game';
export type { JoinCommand } from './encounter/join';
export type { Move } from './encounter/move';
export { DICE_DROPPED } from './encounter/player-command';
export { gridOf, type Reachable, reachableOf } from './encounter/reach';
export { rehearse } from './encounter/rehearsal';
export { type Holdings, refuseOwnSeed, Rights, sidesHeld } from './encounter/rights';
export { Sight, type Standing, toldInFull } from './encounter/secrets';
export { BareCommand, Command, MOST_COMMANDS, MOST_SHIPS, Setup } from './encounter/setup.shapes';
export { EncounterState, type MapKind, Outcome, Question, TIERS } from './encounter/state.shapes';
export { charactersAboard, hasParty, hasStation, type ShipEntrant } from './encounter/stations';
export { type MoveOrder, type Played, playMove, type SentCommand } from './encounter/stored-move';
export { HouseRuleChoice } from './house-rules';
export { camelCase, inWords, looseKey, nearIds, pascalCase } from './ids';
export { Clock } from './log/clock';
export { Course } from './log/course.shapes';
export { goodsMoved } from './log/hold';
export { type Accounts, LAST_DAY, Ledger, Outlook } from './log/ledger';
export { LogEntryRequest, Reckoning, WRITTEN_KINDS, type WrittenKind } from './log/log.shapes';
export { outlookOf } from './log/outlook';
export { conditionAfterEdit } from './log/refit-condition';
export type { Dealings } from './log/reversal';
export type { Written } from './log/ships-log';
export { abilityModifier, bestOf, clamp, inCoins, sumOf, tidy } from './numbers';
export { copyOf, extended, isRecord, memoized } from './objects';
export { seededContext, type TableRules } from './play-context';
export {
  atPath,
  type FieldError,
  invalidRequest,
  notAllowed,
  notFound,
  notInRuleset,
  Problem,
  type ProblemCode,
  unknownId,
} from './problem';
export type { Ruleset } from './ruleset';
export { descriptionOf } from './shapes/descriptions';
export { Choice, Decimal, Flag, Gold, Id, Int, Json, Nested, Text } from './shapes/fields';
export { type Form, inputNameOf, ownForm, unionForm, variantForm } from './shapes/form';
export { detailedSchema, type Direction, type JsonSchema } from './shapes/json-schema';
export { mapTexts } from './shapes/map-texts';
export {
  combine,
  defineShape,
  type Field,
  fieldNamed,
  fieldsOf,
  Named,
  pick,
  type Shape,
  shapeAt,
  titleOf,
} from './shapes/shape';
export { unionOf, type UnionShape } from './shapes/union';
export { carriedOver } from './ship/carried-over';
export { hullFiguresIn } from './ship/custom-hull';
export { Cargo, MOST_WEAPONS, ShipCondition, ShipSpec } from './ship/ship.shapes';
export { shipIdsIn, type ShipLookup, withStoredShips } from './ship/stored-ships';
export { checkAnswer, checkReturned, checkShape, checkUnion, checkVariant } from './validation/check';
export { isSafeText, pointerTo, UNSAFE_TEXT, unsafePart } from './validation/safe-values';
export { problemOf } from './validation/wording';
export { counted, listed, shown, signed } from './words';
