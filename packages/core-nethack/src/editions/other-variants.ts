// Variants whose prices are not known here, and what gives each away. A clue of one gets a warning.

export interface OtherVariant {
  readonly title: string;
  /** How its opening screen starts. */
  readonly banner: RegExp;
  /** A second status line that only it has. */
  readonly status?: RegExp;
  /** Some scroll labels that only it has. */
  readonly labels?: readonly string[];
}

// prettier-ignore
export const OTHER_VARIANTS: readonly OtherVariant[] = [
  { title: "dNetHack", banner: /^dNet[Hh]ack, Copyright/, labels: ["KARSUS", "TLASFO SENIL", "DESREVER TSEPMET"] },
  { title: "FIQHack", banner: /^FIQHack, Copyright/ },
  {
    title: "SlashTHEM",
    banner: /^This is SuperLotsaAddedStuffHack-The Heavily/,
    labels: ["HOYO HOYO", "TRICK 13", "OH CAPTAIN MY CAPTAIN"],
  },
  {
    title: "Hack'EM",
    banner: /^Hack'EM, copyright/,
    status: / AC:-?\d+ +MC:\d+ +(?:Xp|Exp|HD):/,
    labels: ["ZAP'EM", "OOBID IBBOB"],
  },
  { title: "GruntHack", banner: /^GruntHack(?![\w'-])/ },
  { title: "SporkHack", banner: /^SporkHack, copyright/ },
  { title: "SpliceHack", banner: /^SpliceHack(?![\w'-])/, labels: ["PEBCAK RTFM", "NYEHEHE"] },
  { title: "GnollHack", banner: /^GnollHack, Copyright/, status: /^(?=.* MP:\d).* (?:XL|MS):\d/ },
];
