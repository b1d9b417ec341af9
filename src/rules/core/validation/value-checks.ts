import type { Field } from '../shapes/shape';
import { counted } from '../words';
import { isSafeText, UNSAFE_TEXT, unsafePart } from './safe-values';
import type { Fault } from './wording';

/** What is wrong with one value, if anything. The path starts at that value. */
export type ValueCheck = (value: unknown) => Fault | undefined;

export const faultHere = (message: string): Fault => ({ path: '', message });

function numberCheck({ type, min = -Infinity, max = Infinity }: Field): ValueCheck {
  const [fits, kind] = type === 'int' ? [Number.isInteger, 'a whole number'] : [Number.isFinite, 'a number'];
  return (value) => {
    if (typeof value !== 'number' || !fits(value)) return faultHere(`must be ${kind}`);
    if (value < min) return faultHere(`must be at least ${min}`);
    return value > max ? faultHere(`must be at most ${max}`) : undefined;
  };
}

/** As in JSON Schema, a length counts characters, and a surrogate pair is one. */
const isLongerThan = (text: string, max: number): boolean =>
  text.length > max && (text.length > 2 * max || [...text].length > max);

function textCheck({ min = 0, max = Infinity }: Field, isRequest: boolean): ValueCheck {
  return (value) => {
    if (typeof value !== 'string') return faultHere('must be text');
    if (value.length < min) return faultHere(`must have at least ${counted(min, 'character')}`);
    if (isLongerThan(value, max)) return faultHere(`must have at most ${counted(max, 'character')}`);
    return isRequest && !isSafeText(value) ? faultHere(UNSAFE_TEXT) : undefined;
  };
}

function choiceCheck({ choices = [], enumName = '' }: Field): ValueCheck {
  return (value) => {
    if (typeof value !== 'string') return faultHere('must be text');
    if (choices.includes(value)) return undefined;
    const unknown = { kind: 'choice', owner: enumName, word: value } as const;
    return { path: '', message: `must be one of ${choices.join(', ')}`, unknown };
  };
}

/** For a field that holds no shape. An answer's figures and texts have no bounds. */
export function valueCheck(field: Field, isRequest: boolean): ValueCheck {
  const bounded = isRequest ? field : { ...field, min: undefined, max: undefined };
  switch (field.type) {
    case 'int':
    case 'decimal':
      return numberCheck(bounded);
    case 'text':
    case 'id':
      return textCheck(bounded, isRequest);
    case 'choice':
      return choiceCheck(field);
    case 'flag':
      return (value) => (typeof value === 'boolean' ? undefined : faultHere('must be true or false'));
    default:
      return (value) => (isRequest ? unsafePart(value) : undefined);
  }
}
