import { isUtf8 } from 'node:buffer'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError, messageOf } from '../command'
import { parseCase, type Case } from './format'
import { holdOutEvery } from './hold-out'

const FAULTS_SHOWN = 20
const FORMAT =
  'Cases must be JSON Lines: a .jsonl file with one object a line, such as\n' +
  '{"options":[{"label":"Staging"},{"label":"Production"}],"input":"staging pls","expect":{"kind":"select","index":0}}'

/** The encoding that a byte order mark names. Windows PowerShell redirects output as UTF-16. */
function encodingOf([first, second]: Buffer) {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

function readLines(file: string) {
  const bytes = readFileSync(file)
  const encoding = encodingOf(bytes)
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/)
  return { lines, isGarbled: encoding === 'utf-8' && !isUtf8(bytes) }
}

function holdsCases(file: string) {
  if (!statSync(file).isFile()) return false
  if (/\.(jsonl|ndjson)$/i.test(file)) return true
  const firstLine = readLines(file).lines.find((line) => line.trim())
  return /^\s*\{.*"expect"/.test(firstLine ?? '')
}

function readFile(file: string) {
  const cases: Case[] = []
  const faults: string[] = []
  const { lines, isGarbled } = readLines(file)
  if (/^\s*\[/.test(lines.find((line) => line.trim()) ?? '')) {
    return { cases, faults: [`${file}: this is a JSON array, not one case a line. \`jq -c '.[]'\` converts it.`] }
  }
  if (/\.[ct]sv$/i.test(file) && !holdsCases(file)) {
    return { cases, faults: [`${file}: CSV and TSV are not read. ${FORMAT}`] }
  }
  lines.forEach((line, index) => {
    if (!line.trim()) return
    try {
      if (isGarbled && line.includes('\ufffd')) throw new Error('not UTF-8; save the file as UTF-8')
      // Trimming also drops the byte order marks that joining files leaves at the start of a line.
      cases.push(parseCase(line.trim(), basename(file), index + 1))
    } catch (error) {
      faults.push(`${file}:${index + 1}: ${error instanceof SyntaxError ? 'not JSON: ' : ''}${messageOf(error)}`)
    }
  })
  return { cases, faults }
}

/** The cases of a folder or of one file, and the names in the folder that hold none. Any bad line is an error. */
export function readCases(path: string, holdOutNth?: number): { cases: Case[]; unread: string[] } {
  if (!existsSync(path)) throw new InputError(`There is no file or folder at ${path}.`)
  const isFolder = statSync(path).isDirectory()
  const names = isFolder ? readdirSync(path).filter((name) => !name.startsWith('.')) : []
  const entries = names.sort().map((name) => join(path, name))
  const files = isFolder ? entries.filter(holdsCases) : [path]

  const contents = files.map(readFile)
  const faults = contents.flatMap(({ faults }) => faults)
  if (faults.length) {
    const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more bad lines`] : []
    throw new InputError([...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'))
  }
  const cases = contents.flatMap(({ cases }) => (holdOutNth ? holdOutEvery(holdOutNth, cases) : cases))
  const unread = entries.filter((entry) => !files.includes(entry)).map((entry) => basename(entry))
  if (!cases.length) {
    const passedOver = unread.length ? ` Not read: ${unread.join(', ')}.` : ''
    throw new InputError(`There are no cases in ${path}.${passedOver} Subfolders are not searched.\n${FORMAT}`)
  }
  return { cases, unread }
}
