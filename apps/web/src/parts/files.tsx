// Opening, dropping and downloading files.
import { InputError, decodeText } from "@reckoner/text-io";
import type { JSX } from "preact";
import { attempt, failed, type Outcome } from "./outcome.ts";

const MAX_FILE_MEGABYTES = 32;
/** How long a download may take to start. */
const DOWNLOAD_GRACE_MS = 60_000;

export async function readText(file: File): Promise<Outcome<string>> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    return failed(
      new InputError(`the page opens files of up to ${MAX_FILE_MEGABYTES} MB; use the reckoner command`),
    );
  }
  return file.arrayBuffer().then(
    (bytes) => attempt(() => decodeText(new Uint8Array(bytes))),
    () => failed(new InputError("it cannot be read; choose a file, not a folder")),
  );
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

export function OpenButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  return (
    <label class="button small open">
      {label}
      <input
        class="spoken"
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** The handlers that let an element take a dropped file. */
export function dropTarget(
  onFile: (file: File) => void,
): Record<"onDragOver" | "onDrop", (event: DragEvent) => void> {
  return {
    onDragOver(event) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    onDrop(event) {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file);
    },
  };
}
