import { readFileSync } from 'node:fs'
import type { z } from 'zod'

/** One part of a data set that ships with the evals, such as the held-out part of `forms`. */
export const readPart = <T>(folder: string, part: string, schema: z.ZodType<T>) =>
  readFileSync(new URL(`../${folder}/${part}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => schema.parse(JSON.parse(line)))
