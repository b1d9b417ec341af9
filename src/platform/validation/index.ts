export { answerMismatches, checkShape, checkVariant } from './check';
