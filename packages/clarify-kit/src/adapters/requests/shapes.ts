const isObject = (value: unknown) => !!value && typeof value === 'object' && !Array.isArray(value)

const SHAPES = {
  text: (value: unknown) => typeof value === 'string',
  'an object': isObject,
  'a list': Array.isArray,
  'a list of objects': (value: unknown) => Array.isArray(value) && value.every(isObject),
}

type Shapes = Record<string, keyof typeof SHAPES>

export function refuse(cause: string): never {
  throw new TypeError(`clarify-kit: ${cause}.`)
}

/** Throws an error that names the first field of `owner` that is missing or has another shape. */
export function checkFields(owner: unknown, where: string, required: Shapes, optional: Shapes = {}) {
  if (!isObject(owner)) refuse(`${where} is not an object`)
  for (const [field, shape] of Object.entries({ ...required, ...optional })) {
    const value = (owner as Record<string, unknown>)[field] ?? undefined
    if (value === undefined) {
      if (field in required) refuse(`${where} has no "${field}"`)
    } else if (!SHAPES[shape](value)) refuse(`the "${field}" of ${where} must be ${shape}`)
  }
}
