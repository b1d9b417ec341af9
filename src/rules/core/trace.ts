import { type Budget, linesOf } from './budget';
import { Text } from './shapes/fields';
import { Named } from './shapes/shape';

@Named('TraceLine', 'One step of the working.')
export class TraceLine {
  @Text('A heading of the book, or the id of a ruling.', { required: true }) rule!: string;
  @Text('The step in plain words, with its numbers.', { required: true }) text!: string;
}

export class Trace {
  readonly lines: TraceLine[] = [];

  constructor(private readonly budget: Budget) {}

  add(rule: string, text: string): void {
    this.budget.addLines(linesOf(text.length));
    this.lines.push({ rule, text });
  }
}
