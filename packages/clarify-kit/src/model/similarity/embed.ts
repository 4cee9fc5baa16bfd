/** Gives one vector for each text, in order. The vectors need not have a length of 1. */
export type Embed = (texts: string[], options: { signal: AbortSignal }) => Promise<ArrayLike<number>[]>

/** It has a length of 1, so that a cosine is a dot product. */
export type UnitVector = Float32Array

function toUnitVector(vector: ArrayLike<number>, index: number): UnitVector {
  const fault = (what: string) => new TypeError(`Vector ${index} from \`embed\` ${what}.`)
  if (typeof vector !== 'object' || !vector?.length) throw fault('is empty, or is not an array of numbers')
  const values = Array.from(vector)
  if (!values.every(Number.isFinite)) throw fault('holds something other than a finite number')
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0))
  if (!length) throw fault('is all zeros')
  return Float32Array.from(values, (value) => value / length)
}

/** Calls the host's function, and checks what it gives. */
export async function embedChecked(embed: Embed, texts: string[], signal: AbortSignal): Promise<UnitVector[]> {
  const vectors = await embed([...texts], { signal })
  if (!Array.isArray(vectors)) throw new TypeError('`embed` must resolve to an array, with one vector for each text.')
  if (vectors.length !== texts.length) {
    throw new TypeError(`\`embed\` must give one vector for each text, but gave ${vectors.length} for ${texts.length}.`)
  }
  return Array.from(vectors, toUnitVector)
}

export const cosine = (a: UnitVector, b: UnitVector) => a.reduce((sum, value, index) => sum + value * b[index]!, 0)
