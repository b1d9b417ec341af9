// A game with a player's rights, as in a stored battle. A program that has only a game master does without this entry.
import type { BookTypes, Given, TypedGame } from '../core/book/types';
import type { DiceChoice } from '../core/dice/dice.shapes';
import { blindCopy } from '../core/encounter/blind-copy';
import { Game } from '../core/encounter/game';
import { knownCatalogIn } from '../core/encounter/known-catalog';
import { optionsWithOdds } from '../core/encounter/option-odds';
import { holdingsOf, type Player } from '../core/encounter/player';
import { makeForPlayer } from '../core/encounter/player-command';
import { refuseOwnSeed, Rights } from '../core/encounter/rights';
import type { BareCommand } from '../core/encounter/setup.shapes';
import { copyOf } from '../core/objects';

/** A game as one player sees and plays it. It follows the game as that goes on. */
export interface PlayerGame<Types extends BookTypes> {
  view(): Types['state'];
  /** What this player may do now. */
  options(): Types['option'][];
  /** Everywhere that this player can move an awaited ship to. It throws in a book without a grid. */
  reach(): Types['reachable'][];
  /** Plays a command with any dice that the player rolled for it, and gives its events as they see them. */
  play(command: Given<Types['command']>, dice?: Given<Pick<DiceChoice, 'rolls'>>): Types['event'][];
}

const rightsOf = ({ field, moment }: Game, player: Player) =>
  new Rights(field, holdingsOf(player, field, moment.encounter.battle));

function playAs(game: Game, player: Player, sent: BareCommand, dice?: DiceChoice) {
  game.checkInput(sent, dice);
  refuseOwnSeed(dice);
  const command = copyOf(rightsOf(game, player).permitted(sent, () => game.moment.encounter.question));
  game.makeCommand((field, encounter) => makeForPlayer(field, encounter, { kind: 'command', command, dice }));
  const sight = game.sightOf(player);
  return copyOf(game.moment.events.map((event) => sight.event(event)));
}

export function asPlayer<Types extends BookTypes>(typed: TypedGame<Types>, player: Given<Player>): PlayerGame<Types> {
  const game = typed as unknown as Game;
  const offered = <Offer extends { command: BareCommand }>(offers: Offer[]) =>
    copyOf(rightsOf(game, player).offered(offers, game.moment.encounter.question));
  return {
    view: () => game.view(player),
    options: () => offered(optionsWithOdds(game.reader(), knownCatalogIn(game.field))),
    reach: () => offered(game.reader().reach(knownCatalogIn(game.field))),
    play: (command, dice) => playAs(game, player, command as BareCommand, dice as DiceChoice),
  };
}

/** A game that holds no secret from this side, to search on: each enemy is an unarmed stand-in, and the dice are new. */
export function knownTo<Types extends BookTypes>(typed: TypedGame<Types>, side: string, seed = ''): TypedGame<Types> {
  const game = typed as unknown as Game;
  const { field, snapshot } = blindCopy(game.field, game.reader(), rightsOf(game, side).holdings.ships);
  const progress = { snapshot, dice: { seed, position: 0 }, lastEventId: game.moment.lastEventId };
  return Game.resume(field, progress) as unknown as TypedGame<Types>;
}
