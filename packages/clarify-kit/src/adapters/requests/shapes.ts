const isObject = (value: unknown) => !!value && typeof value === 'object' && !Array.isArray(value)

const SHAPES = {
  text: (value: unknown) => typeof value === 'string',
  'an object': isObject,
  'a list': Array.isArray,
  'a list of objects': (value: unknown) => Array.isArray(value) && value.every(isObject),
}

type Shapes = Record<string, keyof typeof SHAPES>

/** Throws an error that names the first field of `owner` that is missing or has another shape. */
export function checkFields(owner: unknown, where: string, required: Shapes, optional: Shapes = {}) {
  if (!isObject(owner)) throw new TypeError(`clarify-kit: ${where} is not an object.`)
  for (const [field, shape] of Object.entries({ ...required, ...optional })) {
    const value = (owner as Record<string, unknown>)[field] ?? undefined
    if (value === undefined) {
      if (field in required) throw new TypeError(`clarify-kit: ${where} has no "${field}".`)
    } else if (!SHAPES[shape](value)) throw new TypeError(`clarify-kit: the "${field}" of ${where} must be ${shape}.`)
  }
}
