import { createElement, memo, type ReactNode } from 'react';
import { flattened, type Part, type SvgNode } from 'skyhelm-rules/board';

function propNameOf(attribute: string): string {
  if (attribute === 'class') return 'className';
  return attribute.startsWith('data-')
    ? attribute
    : attribute.replace(/-(\w)/g, (_, first: string) => first.toUpperCase());
}

function elementOf(part: SvgNode | string, index: number): ReactNode {
  if (typeof part === 'string') return part;
  const { name, attributes, children } = part;
  const props = Object.fromEntries(Object.entries(attributes).map(([key, value]) => [propNameOf(key), value]));
  return createElement(name, { ...props, key: attributes['data-ship'] ?? `#${index}` }, children.map(elementOf));
}

/** A layer of the rules' drawing, as React elements. */
export const SvgNodes = memo(function SvgNodes({ part }: { part: Part }) {
  return flattened(part).map(elementOf);
});
