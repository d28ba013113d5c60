/** As a ref, it brings what has just appeared into view, which on a phone is often below the fold. */
export const reveal = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'center' });
