export { answerMismatches, checkReturned, checkAnswer, checkShape, checkVariant } from './check';
