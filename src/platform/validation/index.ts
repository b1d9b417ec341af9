export { answerMismatches, checkReturned, checkShape, checkVariant } from './check';
