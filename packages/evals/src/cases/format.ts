import type { Option } from 'clarify-kit/core'
import { z } from 'zod'
import { fitsKind, impliedGroup, KINDS, LIST_GROUPS, NAMED_GROUPS, type Group, type Kind } from './groups'

export interface Case {
  /** The file's name and the line's number. */
  place: string
  group: Group
  /** The assistant's question. */
  text?: string
  input: string
  /** Each has its index as its id. */
  options: Option[]
  multiple?: boolean
  picksBy?: 'choice' | 'mention'
  /** When it is typed, as an ISO date-time. */
  now?: string
  /** What a support reply is about. */
  topic?: string
  expect: { kind: Kind; index?: number; indexes?: number[]; /** Picks that do no harm. */ may?: number[] }
  tag?: string
  /** It is scored apart, and never printed. */
  isHeldOut: boolean
}

/** Exporters write null for a field that they have no value for. */
const optional = <T extends z.ZodType>(type: T) => type.nullish().transform((value) => value ?? undefined)

const optionFields = {
  label: z.string().regex(/\S/, 'must not be blank'),
  sublabel: optional(z.string()),
  description: optional(z.string()),
  recommended: optional(z.boolean()),
  facts: optional(z.strictObject({ date: optional(z.string()), price: optional(z.number()) })),
  aliases: optional(z.array(z.string())),
  cues: optional(z.array(z.string())),
  disabled: optional(z.boolean()),
  confirm: optional(z.literal([true, false, 'always'])),
  role: optional(z.enum(['allow', 'allow-always', 'deny', 'deny-always'])),
  // A logged option has these, and none changes how a reply is read.
  confirmText: optional(z.string()),
  id: z.unknown().optional(),
  value: z.unknown().optional(),
}

/** Strict, because a misspelt key would change the scores without a word. */
const optionSchema = z.strictObject(optionFields, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? `unknown key "${issue.keys.join('", "')}" (an option may have ${Object.keys(optionFields).join(', ')})`
      : undefined,
})

const caseSchema = z.object({
  input: z.string(),
  text: optional(z.string()),
  group: optional(z.enum(NAMED_GROUPS)),
  options: optional(z.array(optionSchema).max(1000)),
  multiple: optional(z.boolean()),
  picksBy: optional(z.enum(['choice', 'mention'])),
  now: optional(z.iso.datetime({ local: true, offset: true })),
  topic: optional(z.string()),
  expect: z.object({
    kind: z.enum(KINDS).transform((kind) => (kind === 'not-select' ? 'no-select' : kind)),
    index: optional(z.int()),
    indexes: optional(z.array(z.int())),
    may: optional(z.union([z.int().transform((index) => [index]), z.array(z.int())])),
  }),
  tag: optional(z.string()),
})

export const isListReply = ({ group }: Pick<Case, 'group'>) => LIST_GROUPS.includes(group)

export const describeIssues = (error: z.ZodError) =>
  error.issues.map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message)).join('; ')

/** One line as a case. Throws an error that names what is wrong with it. */
export function parseCase(line: string, fileName: string, lineNumber: number): Case {
  const parsed = caseSchema.safeParse(JSON.parse(line))
  if (!parsed.success) throw new Error(describeIssues(parsed.error))

  const { input, text, options = [], multiple, picksBy, now, topic, expect, tag } = parsed.data
  const group = parsed.data.group ?? impliedGroup(expect.kind, fileName)
  if (!fitsKind(group, expect.kind)) throw new Error(`group: "${group}" does not go with the kind "${expect.kind}"`)
  if (isListReply({ group }) && !options.length) {
    throw new Error(`options: a case that expects "${expect.kind}" needs at least one`)
  }
  if (expect.kind === 'select' && !options[expect.index ?? -1]) {
    throw new Error(`expect.index: a "select" case needs one from 0 to ${options.length - 1}`)
  }
  if (expect.kind === 'select-many' && !(multiple && expect.indexes?.length)) {
    throw new Error('a "select-many" case needs "multiple": true and expect.indexes')
  }
  for (const field of ['indexes', 'may'] as const) {
    if (expect[field]?.some((index) => !options[index])) {
      throw new Error(`expect.${field}: each must be from 0 to ${options.length - 1}`)
    }
  }
  return {
    place: `${fileName}:${lineNumber}`,
    group,
    text,
    input,
    options: options.map((option, index) => ({ ...option, id: String(index) })),
    multiple,
    picksBy,
    now,
    topic,
    expect,
    tag,
    isHeldOut: /^held-out/i.test(fileName),
  }
}
