/** Marks what Enter moves between: each line's main control, then the screen's main action. */
export const KEY_STOP = { 'data-key-stop': true };

const stopsIn = (root: ParentNode): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>('[data-key-stop]'),
];

export function focusNextStop(from: HTMLElement): void {
  const stops = stopsIn(document);
  stops[stops.indexOf(from) + 1]?.focus();
}

/** For when the field that had the focus has closed: the line's own stop, or the next if it has none. */
export function resumeAt(line: HTMLElement | null): void {
  if (!line || document.activeElement !== document.body) return;
  stopsIn(document)
    .find((stop) => line.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}

export function focusFirstUndone(): void {
  const line = document.querySelector('[data-line-done=false]');
  line?.scrollIntoView({ block: 'center' });
  if (line) stopsIn(line)[0]?.focus({ preventScroll: true });
}
