import { z } from 'zod'
import { usableCues } from '../../question/cues'
import { MAX_INPUT_LENGTH, MAX_OPTIONS } from '../protocol/limits'
import type { ResolverRequest } from '../protocol/types'
import { Refusal } from './refusal'

const isFilled = (text: string) => text.trim() !== ''
const filled = z.string().refine(isFilled, 'Must not be blank')

/** Clients in other languages, and hosts with data from a database, write null for a field that is left out. */
const optional = <T extends z.ZodType>(type: T) => type.nullish().transform((value) => value ?? undefined)
const text = optional(z.string())

/** A model sees only the start of a long list, so the rest is dropped before it costs any checking. */
const startOfList = <T extends z.ZodType>(item: T) =>
  z.preprocess((list) => (Array.isArray(list) ? list.slice(0, MAX_OPTIONS) : list), z.array(item))

const chat = z.object({
  lastAssistantMessage: text,
  lastUserMessage: text,
  lastOptions: optional(startOfList(z.object({ label: z.string(), sublabel: text, description: text }))),
  lastListPreview: optional(z.object({ title: z.string(), count: z.number(), items: startOfList(z.string()) })),
  lastOpenedPanel: optional(z.object({ title: z.string() })),
  lastErrorMessage: text,
})

const reflectionContext = z.object({
  previousTurn: text,
  keyFindings: optional(z.union([z.string(), startOfList(z.string())])),
  referenceResolution: optional(z.object({ status: z.enum(['not_needed', 'resolved', 'failed']) })),
  chat: optional(chat),
})

const cues = optional(z.array(z.unknown()).transform(usableCues))

// Counted first, since zod would check every option before the length.
const options = z
  .array(z.unknown())
  .min(1)
  .max(MAX_OPTIONS)
  .pipe(z.array(z.object({ id: z.string(), label: filled, sublabel: text, description: text, cues })))
  .refine((list) => new Set(list.map(({ id }) => id)).size === list.length, 'Each id must be unique')

const common = {
  v: z.literal(1, 'This route speaks protocol version 1').optional(),
  input: filled.max(MAX_INPUT_LENGTH),
}

const request = z.discriminatedUnion('task', [
  z.object({ ...common, task: z.literal('choose'), question: text, options }),
  z.object({ ...common, task: z.literal('answer'), context: chat }),
  z.object({ ...common, task: z.literal('reflect'), context: optional(reflectionContext) }),
])

/** The request, without any field that the protocol does not name. Throws a 400 that names the first fault. */
export function parseRequest(body: unknown): ResolverRequest {
  const { data, error } = request.safeParse(body)
  if (data) return data
  const [issue] = error.issues
  throw new Refusal(400, 'bad_request', `${issue?.path.join('.') || 'body'}: ${issue?.message}`)
}
