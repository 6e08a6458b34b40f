// Starts the page.
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { guardClicks } from "./shell/clicks.ts";
import { refuseStrayDrops } from "./shell/drops.ts";
import { keepFocusIn } from "./shell/focus.ts";
import "./shell/theme.css";
import "./shell/shell.css";
import "./parts/parts.css";

render(<App />, document.body);
keepFocusIn(document.body);
guardClicks(document.body);
refuseStrayDrops(document.body);

if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("service-worker.js").catch((error: unknown) => {
    console.warn("This page will not work offline.", error);
  });
}
