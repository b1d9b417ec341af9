export { checkAnswer, checkReturned, checkShape, checkVariant } from './check';
