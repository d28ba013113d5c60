// The focus moves within the key's own event, so the next key can never land in the old field.
import type { KeyboardEvent } from 'react';

/** Enter goes from one of these to the next, and passes over the fields between. */
export const STOP = { 'data-stop': true };

export function focusField(name: string): void {
  document.querySelector<HTMLElement>(`[data-field="${name}"]`)?.focus();
}

function focusNextStop(from: HTMLElement): void {
  [...document.querySelectorAll<HTMLElement>('[data-stop]')]
    .find((stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}

/** The arrows go to the same column of the line above or below. */
function focusNeighbour(from: HTMLElement, step: number): void {
  const column = from.dataset.field?.split(' ')[0];
  const cells = [...document.querySelectorAll<HTMLElement>(`[data-field^="${column} "]`)];
  if (cells.includes(from)) cells[cells.indexOf(from) + step]?.focus();
}

export function moveOnKey(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, nativeEvent } = event;
  const isOurs = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (!isOurs || event.defaultPrevented || nativeEvent.isComposing || ctrlKey || metaKey) return;
  if (key === 'Enter') {
    event.preventDefault();
    focusNextStop(target);
  } else if (target instanceof HTMLInputElement && (key === 'ArrowUp' || key === 'ArrowDown')) {
    event.preventDefault();
    focusNeighbour(target, key === 'ArrowUp' ? -1 : 1);
  }
}
