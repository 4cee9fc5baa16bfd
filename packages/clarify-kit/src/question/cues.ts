export const MOST_CUES = 30
export const LONGEST_CUE = 100

/** The cues that are within the limits, of whatever was given. */
export const usableCues = (cues: unknown): string[] =>
  (Array.isArray(cues) ? cues : [])
    .filter((cue) => typeof cue === 'string' && cue.length <= LONGEST_CUE)
    .slice(0, MOST_CUES)
