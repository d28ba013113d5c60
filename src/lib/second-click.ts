/**
 * Drops the second half of a double click when something else has come under the pointer: the next
 * line's Remove button, a dialog, or the page behind a dialog that has just closed.
 */
export function ignoreStraySecondClicks(): void {
  let first: Element | null = null;
  document.addEventListener(
    'click',
    (event) => {
      const target = event.target as Element;
      if (event.detail === 1) first = target.closest('button, a') ?? target;
      if (event.detail < 2 || first?.contains(target)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
