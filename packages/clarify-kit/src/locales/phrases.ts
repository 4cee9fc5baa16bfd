/** A locale's word list, from lines that are written to be read: `phrases('a, b', 'c')` is `"a,b,c"`. */
export const phrases = (...lines: string[]) => lines.join().replaceAll(', ', ',')
