import type { MouseEvent } from 'react';

/** For onClickCapture on whatever appears under the pointer between the two halves of a double click. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
