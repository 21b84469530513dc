/** Of an even number of values, the upper middle one. */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
