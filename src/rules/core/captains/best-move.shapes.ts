import { WinRate } from '../analysis/study.shapes';
import type { BareCommand } from '../encounter/setup.shapes';
import { Nested, Text } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';

export interface RankedMove extends WinRate {
  label: string;
  command: BareCommand;
}

export function rankedMovesOf<C extends BareCommand>(command: Shape<C>): Shape<{ moves: RankedMove[] }> {
  @Named('RankedMove', "A command, and how often the ship's side then wins with veterans on every ship.")
  class BookMove extends WinRate {
    @Text('The command in words, and why.', { required: true }) label!: string;
    @Nested('Ready to send.', command, { required: true }) command!: C;
  }
  class RankedMoves {
    @Nested('The most promising commands, best first.', BookMove, { required: true, list: true }) moves!: BookMove[];
  }
  return RankedMoves;
}
