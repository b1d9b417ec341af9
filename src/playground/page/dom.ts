export type Child = Node | string | false | undefined | readonly Child[];

type Tags = HTMLElementTagNameMap;

/** Markup is not among them, so that users' text can only ever become text. */
type Properties<Element> = Partial<Omit<Element, 'innerHTML' | 'outerHTML' | 'style'>>;

function nodesOf(child: Child): (Node | string)[] {
  if (typeof child === 'string' || child instanceof Node) return [child];
  return child ? child.flatMap(nodesOf) : [];
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodesOf(children));
}

export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: Properties<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, children);
  return element;
}

/** A `div` of these classes. */
export const box = (className: string, ...children: Child[]): HTMLDivElement => h('div', { className }, children);

/** Sets CSS variables, which the page's policy allows where a `style` attribute is barred. */
export function withShares<E extends HTMLElement>(element: E, shares: Record<string, number>): E {
  for (const [name, share] of Object.entries(shares)) element.style.setProperty(`--${name}`, `${share * 100}%`);
  return element;
}
