// What the tests read out of the docs.

/** @type {(markdown: string, language: string) => string[]} */
export const codeBlocks = (markdown, language) =>
  Array.from(
    markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm")),
    (match) => match[1],
  );

/**
 * What an example says that it prints: the comment that ends each `console.log` line.
 * @type {(example: string) => string}
 */
export const promisedOutput = (example) =>
  Array.from(example.matchAll(/console\.log\(.*; \/\/ (.*)$/gm), (match) => `${match[1]}\n`).join("");
