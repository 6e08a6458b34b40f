// `identify --json-lines`: one process for a bot in any language, with a line of JSON in and out for each screen.
import {
  InputError,
  conclude,
  emptyNotebook,
  inspectWithAdvice,
  noteScreen,
  type NoteOptions,
  type Notebook,
  type Screen,
} from "@reckoner/core-nethack";
import { LineSplitter, checkOptions, decodeText } from "@reckoner/text-io";
import { withInput } from "../io/input.ts";
import { printJson } from "../io/output.ts";
import { changeNotebook, openNotebook } from "./notebook-file.ts";

const MAX_LINE_BYTES = 4 << 20;

interface Request {
  readonly screen: Screen;
  readonly context?: NoteOptions;
  /** Screens in a row with the same value share a notebook. */
  readonly game?: unknown;
  readonly id?: unknown;
}

function parseRequest(text: string): Request {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError('this is not JSON; give a line such as {"screen": "You see here ..."}');
  }
  if (typeof value === "string" || Array.isArray(value)) return { screen: value as Screen };
  checkOptions("the request", value, { screen: "any", context: "any", game: "any", id: "any" });
  return value as Request;
}

/** Answers requests, and keeps the notebook of the game that the last one named. */
class Answerer {
  readonly #context: NoteOptions;
  readonly #path: string | undefined;
  #game: string | undefined;
  #notebook = emptyNotebook();

  constructor(context: NoteOptions, path: string | undefined) {
    this.#context = context;
    this.#path = path;
  }

  async answer(request: Request): Promise<object> {
    const { screen, context: given = {} } = request;
    checkOptions("the context", given, {});
    const context = { ...this.#context, ...given };
    const notebook = await this.#note(request, (before) => noteScreen(before, screen, context));
    const inspection = inspectWithAdvice(screen, context, notebook);
    return { ...inspection, rows: undefined, notebook: notebook && conclude(notebook) };
  }

  async #note({ game }: Request, change: (notebook: Notebook) => Notebook): Promise<Notebook | undefined> {
    if (this.#path !== undefined) {
      if (game !== undefined)
        throw new InputError('a notebook file holds one game; leave out "game", or --notebook');
      return changeNotebook(this.#path, change);
    }
    if (game === undefined) return undefined;
    const name = JSON.stringify(game);
    this.#notebook = change(name === this.#game ? this.#notebook : emptyNotebook());
    this.#game = name;
    return this.#notebook;
  }
}

/** A bad request gets an error for its answer, so that the bot stays in step. */
async function answerLine(answerer: Answerer, bytes: Uint8Array): Promise<void> {
  let request: Request | undefined;
  try {
    const text = decodeText(bytes);
    if (text.trim() === "") return;
    request = parseRequest(text);
    await printJson({ id: request.id, ...(await answerer.answer(request)) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await printJson({ id: request?.id, error: error.message });
  }
}

export async function answerLines(
  file: string | undefined,
  context: NoteOptions,
  path: string | undefined,
): Promise<void> {
  await openNotebook(path);
  const answerer = new Answerer(context, path);
  const waiting: Uint8Array[] = [];
  const lines = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end) => {
    waiting.push(new Uint8Array(bytes.subarray(start, end)));
  });
  async function answerWaiting(): Promise<void> {
    for (const line of waiting.splice(0)) await answerLine(answerer, line);
  }
  await withInput(file, "Type a line of JSON for each screen", async (input) => {
    for await (const chunk of input.chunks()) {
      lines.push(chunk);
      await answerWaiting();
    }
    lines.end();
    await answerWaiting();
  });
}
