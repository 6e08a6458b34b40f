/** The middle of a cell of a drawn bed, in pixels from its corner. */
export const cell = (row: number, column: number) => ({ x: 12 * column - 6, y: 18 * row - 9 });
