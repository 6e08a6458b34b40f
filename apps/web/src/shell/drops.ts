// A file that is dropped where nothing takes it would be opened by the browser, in place of the page.

export function refuseStrayDrops(page: HTMLElement): void {
  function refuse(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  }
  page.addEventListener("dragover", refuse);
  page.addEventListener("drop", refuse);
}
