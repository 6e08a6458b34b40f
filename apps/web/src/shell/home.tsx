// The front page.
import type { JSX } from "preact";
import { Die } from "../parts/die.tsx";
import { TOOLS } from "./tools.ts";

const PICTURES: Record<string, JSX.Element> = {
  nethack: (
    <pre>
      {'"Only '}
      <mark>107 zorkmids</mark>
      {'."\n ┌─────────┐\n │?!=/·@[?!│\n └────+────┘'}
    </pre>
  ),
  garden: (
    <pre>
      {"···o·······*···\n··\\|/·"}
      <mark>\@</mark>
      {"··\\|/··\n···············\n·"}
      <mark>#</mark>
      {"··^|^····"}
      <mark>\@</mark>
      {"··"}
    </pre>
  ),
  yahtzee: (
    <div class="fan">
      {[2, 3, 4, 5, 6].map((face) => (
        <Die key={face} face={face} />
      ))}
    </div>
  ),
};

export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1>Exact answers to three small problems</h1>
      <p>No rules of thumb. Every figure is worked out from the rules, here in your browser.</p>
      <ul>
        {TOOLS.map(({ id, name, headline, summary }) => (
          <li key={id} class={id}>
            <div class="picture" aria-hidden="true">
              {PICTURES[id]}
            </div>
            <h2>
              <a href={`#/${id}`}>
                <span class="eyebrow">{name}</span> {headline}
              </a>
            </h2>
            <p>{summary}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
