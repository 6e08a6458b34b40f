// Makes a double click, a double tap or a held Enter act once, and a disabled control do nothing, everywhere on the page.

/** Not every browser counts taps, so a tap this soon and this near after another is taken to repeat it. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 20;

/**
 * The second click is dropped wherever it lands, since the first may have moved another control under the pointer.
 * A control opts out with `data-clicks`: "each" takes every click, as a key of a pad does, and "run" drops only the
 * second, so that a run of clicks on Undo goes on working.
 */
export function guardClicks(page: HTMLElement): void {
  let lastTap: PointerEvent | undefined;
  let taps = 0;
  let firstControl: Element | null = null;

  function countTap(event: PointerEvent): void {
    const repeats =
      lastTap !== undefined &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;
    lastTap = event.pointerType === "mouse" ? undefined : event;
    taps = repeats ? taps + 1 : 1;
  }

  function isRepeat({ detail }: MouseEvent, target: Element): boolean {
    // A key's click has no count.
    if (detail === 0) return false;
    const count = lastTap ? taps : detail;
    const control = target.closest("[data-clicks]");
    if (count === 1) firstControl = control;
    const wanted = control === firstControl ? control?.getAttribute("data-clicks") : undefined;
    return count > 1 && wanted !== "each" && (wanted !== "run" || count === 2);
  }

  function dropRepeatedClick(event: MouseEvent): void {
    const { target } = event;
    if (!(target instanceof Element)) return;
    if (!isRepeat(event, target) && !target.closest("[aria-disabled=true]")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function dropRepeatedEnter(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (key === "Enter" && repeat && target instanceof HTMLButtonElement && target.dataset.clicks !== "run") {
      event.preventDefault();
    }
  }

  page.addEventListener("keydown", dropRepeatedEnter, { capture: true });
  page.addEventListener("pointerdown", countTap, { capture: true });
  page.addEventListener("click", dropRepeatedClick, { capture: true });
}
