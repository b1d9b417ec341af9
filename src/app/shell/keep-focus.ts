/**
 * When the focused control leaves the page, as a row's Remove button or a given order does, the nearest part of the page
 * that remains takes the focus. A keyboard or a screen reader then goes on from there, and not from the top.
 */
export function keepFocus(): void {
  let trail: HTMLElement[] = [];
  const recover = () => {
    if (document.activeElement !== document.body || trail[0]?.isConnected !== false) return;
    const remaining = trail.find(({ isConnected }) => isConnected);
    const heir = remaining && remaining !== document.body ? remaining : document.querySelector('main');
    if (!heir) return;
    if (!heir.hasAttribute('tabindex')) {
      heir.tabIndex = -1;
      heir.addEventListener('blur', () => heir.removeAttribute('tabindex'), { once: true });
    }
    heir.focus({ preventScroll: true });
  };
  addEventListener('focusin', (event) => (trail = event.composedPath().filter((one) => one instanceof HTMLElement)));
  // A dialog first has its turn to give the focus back to what opened it.
  new MutationObserver(() => requestAnimationFrame(recover)).observe(document.body, { childList: true, subtree: true });
}
