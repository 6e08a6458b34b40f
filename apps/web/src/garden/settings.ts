// How the job is read and matched, and the flags that say the same to the command.

export interface Settings {
  readonly loose: boolean;
  readonly mirror: boolean;
  readonly rotate: boolean;
  readonly soil?: string | undefined;
  readonly comment?: string | undefined;
  /** The wildcard of a search. */
  readonly any?: string | undefined;
}

export function soilOf({ soil }: Settings): string {
  return soil ?? ".";
}

function inShellQuotes(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Those that bear on a bill. */
export function flagsFor(settings: Settings): string[] {
  const switches = (["loose", "mirror", "rotate"] as const).flatMap((name) =>
    settings[name] ? `--${name}` : [],
  );
  const texts = (["soil", "comment"] as const).flatMap((name) => {
    const text = settings[name];
    return text === undefined ? [] : `--${name} ${inShellQuotes(text)}`;
  });
  return [...switches, ...texts];
}
