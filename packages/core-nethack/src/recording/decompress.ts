type Chunks = AsyncIterableIterator<Uint8Array<ArrayBuffer>>;

/** Small pieces bound what one of them can unpack to, and so the memory in use. */
const PIECE_BYTES = 1 << 14;
const SIGNATURE_BYTES = 10;

/** A plain ttyrec starts with the time, so each signature is taken far enough to match no date since NetHack's first. */
const FORMATS = [
  { name: "gzip", signature: /^1f8b08[01]/, unpack: gunzip },
  { name: "bzip2", signature: /^425a683[1-9](314159265359|177245385090)/, unpack: bunzip },
  { name: "xz", signature: /^fd377a585a00/, unpack: unxz },
];

/** Compressed data that stops early or does not decode. All that came before it has been delivered. */
export class BrokenArchive extends Error {}

/** A stream that reads nothing ahead, and that leaves `chunks` open. */
function streamOf(chunks: Chunks): ReadableStream<Uint8Array> {
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await chunks.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    },
    { highWaterMark: 0 },
  );
}

/** Not every browser's streams can be iterated. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** A stream that fails drops the output that it still holds, so that is collected as soon as there is any. */
async function* gunzip(pieces: Chunks): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const ready: Uint8Array[] = [];
  const collecting = (async () => {
    for await (const chunk of chunksOf(readable)) ready.push(chunk);
  })();
  const collected = collecting.catch(() => undefined);
  try {
    for await (const piece of pieces) {
      await Promise.race([writer.write(piece), collected]);
      yield* ready.splice(0);
    }
    await Promise.race([writer.close(), collected]);
    await collecting;
  } finally {
    yield* ready;
  }
}

async function* bunzip(pieces: Chunks): AsyncGenerator<Uint8Array> {
  const { default: unbzip2 } = await import("@openpgp/unbzip2-stream");
  yield* chunksOf(unbzip2(streamOf(pieces)));
}

/** The library stops after one xz stream. Each ends in "YZ", so input cut there leaves the next one untouched. */
async function* unxz(pieces: Chunks): AsyncGenerator<Uint8Array> {
  const { XzReadableStream } = (await import("xz-decompress")).default;
  const [Y, Z] = [0x59, 0x5a];
  async function* cutAtFooters(): Chunks {
    for await (const piece of pieces) {
      let start = 0;
      for (let at = piece.indexOf(Z); at >= 0; at = piece.indexOf(Z, at + 1)) {
        if ((piece[at - 1] ?? Y) === Y) yield piece.subarray(start, (start = at + 1));
      }
      if (start < piece.length) yield piece.subarray(start);
    }
  }
  const rest = cutAtFooters();
  for await (const first of rest) {
    const padding = first.findIndex(Boolean);
    if (padding >= 0) yield* chunksOf(new XzReadableStream(streamOf(after([first.subarray(padding)], rest))));
  }
}

async function* after(first: Uint8Array<ArrayBuffer>[], rest: Chunks): Chunks {
  yield* first;
  yield* rest;
}

/** The bytes of a file that may be packed with gzip, bzip2 or xz. The source may reuse a chunk's memory for the next. */
export async function* decompress(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let sourceFailure: { readonly error: unknown } | undefined;
  async function* copies(): Chunks {
    try {
      for await (const chunk of source) {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES)
          yield new Uint8Array(chunk.subarray(at, at + PIECE_BYTES));
      }
    } catch (error) {
      sourceFailure = { error };
      throw error;
    }
  }

  const rest = copies();
  const first: Uint8Array<ArrayBuffer>[] = [];
  let opening = "";
  for (let next; opening.length < 2 * SIGNATURE_BYTES && !(next = await rest.next()).done;) {
    first.push(next.value);
    for (const byte of next.value.subarray(0, SIGNATURE_BYTES)) opening += byte.toString(16).padStart(2, "0");
  }
  const format = FORMATS.find(({ signature }) => signature.test(opening));
  try {
    yield* format ? format.unpack(after(first, rest)) : after(first, rest);
  } catch (cause) {
    if (sourceFailure) throw sourceFailure.error;
    throw new BrokenArchive(`the ${format?.name ?? "packed"} data is cut off or damaged`, { cause });
  } finally {
    await rest.return?.();
  }
}
