import type { Option } from 'clarify-kit/core'
import { z } from 'zod'

/** Which scores a case counts in. */
export type Group = 'pick' | 'typo' | 'indirect' | 'non-pick' | 'new-topic' | 'yes-no' | 'language' | 'gate'

const NON_PICKS = [
  'no-select',
  'confirm',
  'ambiguous',
  'hesitate',
  'reject',
  'reject-list',
  'confirm-exit',
  'exit',
  'question',
  'unclear',
] as const

const KINDS = ['select', ...NON_PICKS, 'new-topic', 'yes', 'no', 'clarify', 'proceed'] as const

export interface Case {
  /** The file's name and the line's number. */
  place: string
  group: Group
  input: string
  /** Each has its index as its id. */
  options: Option[]
  expect: { kind: (typeof KINDS)[number]; index?: number }
  tag?: string
}

/** Exporters write null for a field that they have no value for. */
const optional = <T extends z.ZodType>(type: T) => type.nullish().transform((value) => value ?? undefined)

const optionSchema = z.object({
  label: z.string().regex(/\S/, 'must not be blank'),
  sublabel: optional(z.string()),
  aliases: optional(z.array(z.string())),
  disabled: optional(z.boolean()),
  confirm: optional(z.boolean()),
})

const caseSchema = z.object({
  input: z.string(),
  options: optional(z.array(optionSchema).max(1000)),
  expect: z.object({ kind: z.enum(KINDS), index: optional(z.int()) }),
  tag: optional(z.string()),
})

/** The expected kind decides. A file's name only tells apart cases that expect the same. */
function groupOf(kind: Case['expect']['kind'], fileName: string): Group {
  if (kind === 'select') return /^typos/i.test(fileName) ? 'typo' : /^indirect/i.test(fileName) ? 'indirect' : 'pick'
  if (kind === 'yes' || kind === 'no') return /^yes-no-languages/i.test(fileName) ? 'language' : 'yes-no'
  if (kind === 'clarify' || kind === 'proceed') return 'gate'
  return kind === 'new-topic' ? kind : 'non-pick'
}

export const LIST_GROUPS: readonly Group[] = ['pick', 'typo', 'indirect', 'non-pick', 'new-topic']

export const describeIssues = (error: z.ZodError) =>
  error.issues.map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message)).join('; ')

/** One line as a case. Throws an error that names what is wrong with it. */
export function parseCase(line: string, fileName: string, lineNumber: number): Case {
  const parsed = caseSchema.safeParse(JSON.parse(line))
  if (!parsed.success) throw new Error(describeIssues(parsed.error))

  const { input, options = [], expect, tag } = parsed.data
  const group = groupOf(expect.kind, fileName)
  if (LIST_GROUPS.includes(group) && !options.length) {
    throw new Error(`options: a case that expects "${expect.kind}" needs at least one`)
  }
  if (expect.kind === 'select' && !options[expect.index ?? -1]) {
    throw new Error(`expect.index: a "select" case needs one from 0 to ${options.length - 1}`)
  }
  return {
    place: `${fileName}:${lineNumber}`,
    group,
    input,
    options: options.map((option, index) => ({ id: String(index), ...option })),
    expect,
    tag,
  }
}
