// Keeps plain data equal to what comes back from its JSON.

/** Leaves out the fields that are undefined, as a file does. */
export function defined<const Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const key in fields) {
    if (fields[key] !== undefined) kept[key] = fields[key];
  }
  return kept as Fields;
}
