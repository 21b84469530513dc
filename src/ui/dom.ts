export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

/** Children that are strings become text, never markup. */
export function fill<E extends Element>(parent: E, ...children: Child[]): E {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

/** Makes an element. `props` is its class, or properties to set on it. */
export function h<Tag extends keyof Tags>(
  tag: Tag,
  props: string | Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof props === 'string' ? { className: props } : props);
  return fill(element, ...children);
}

/** Sets attributes, which ARIA needs: not every browser reflects them as properties. */
export function attributed<E extends Element>(
  element: E,
  attributes: Record<string, string | number>,
): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export const labelled = <E extends Element>(element: E, label: string, role?: string): E =>
  attributed(element, { 'aria-label': label, ...(role && { role }) });

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(attributed(element, attributes), ...children);
}

/** Leaves the page alone, and so spares it a layout, unless the text has really changed. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/** Notes where in `menu` the focus is. Call the result to put it there again after a rebuild. */
export function markFocus(menu: Element | null | undefined): () => void {
  const controls = () => [
    ...(menu?.querySelectorAll<HTMLElement>('button, input, textarea') ?? []),
  ];
  const focused = controls().findIndex((control) => control === document.activeElement);
  return () => controls()[focused]?.focus({ preventScroll: true });
}

/** Rebuilds `parent`, keeping the focus on the control that stands in the same place. */
export function refill(parent: Element, ...children: Child[]): void {
  const refocus = markFocus(parent);
  fill(parent, ...children);
  refocus();
}
