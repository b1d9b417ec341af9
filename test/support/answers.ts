import { Checker } from '../../src/platform/validation/checker';
import { ownForm } from '../../src/platform/validation/form';
import { sentenceOf } from '../../src/platform/validation/wording';
import type { Shape } from '../../src/rules/core/shapes/shape';

/** Where an answer departs from its shape in types, required fields or unknown fields. */
export const answerMismatches = (shape: Shape, value: unknown): string[] =>
  Checker.of.answer(ownForm(shape)).check(value).map(sentenceOf);
