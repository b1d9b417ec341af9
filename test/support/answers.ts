import { Checker } from '../../src/rules/core/validation/checker';
import { ownForm } from '../../src/rules/core/shapes/form';
import { sentenceOf } from '../../src/rules/core/validation/wording';
import type { Shape } from '../../src/rules/core/shapes/shape';

/** Where an answer departs from its shape in types, required fields or unknown fields. */
export const answerMismatches = (shape: Shape, value: unknown): string[] =>
  Checker.of.answer(ownForm(shape)).check(value).map(sentenceOf);
