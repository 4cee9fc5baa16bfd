import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { parseCase } from '../cases/format'

const options = [{ label: 'Maple room' }, { label: 'Cedar room' }]

/** A line of a case file, on a list of two rooms. */
export const line = (input: string, kind: string, index?: number, fields = {}) =>
  JSON.stringify({ options, input, expect: { kind, index }, ...fields })

export const casesOf = (fileName: string, ...lines: string[]) =>
  lines.map((text, index) => parseCase(text, fileName, index + 1))

/** A folder that holds `files` until the test ends. */
export function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'evals-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
