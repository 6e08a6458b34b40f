/**
 * When the control that has the focus leaves the page, gives the focus to the heading nearest to where it stood.
 * A keyboard or a screen reader would otherwise be left with no place on the page.
 */
export function keepFocusIn(page: HTMLElement): void {
  /** The focused control, then its ancestors. */
  let trail: Element[] = [];

  page.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof Element);
  });
  page.addEventListener("focusout", () => {
    // A control that is being removed is still connected while this event lasts.
    queueMicrotask(() => {
      if (trail[0]?.isConnected && trail[0] !== document.activeElement) trail = [];
    });
  });

  new MutationObserver(() => {
    if (trail[0]?.isConnected !== false) return;
    const heading = trail
      .filter((ancestor) => ancestor.isConnected)
      .flatMap((ancestor) => [...ancestor.querySelectorAll<HTMLElement>("h1, h2, h3")])
      .find((candidate) => candidate.checkVisibility());
    trail = [];
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }).observe(page, { childList: true, subtree: true });
}
