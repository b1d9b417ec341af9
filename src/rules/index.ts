export type * from './core/book/types';
export { Problem } from './core/problem';
