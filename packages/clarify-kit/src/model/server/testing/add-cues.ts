import { readFile, writeFile } from 'node:fs/promises'
import type { Question } from 'clarify-kit/core'
import { writeCues, type Model } from 'clarify-kit/server'

/** Gives cues to the options in a JSON file of questions. Only those that have none cost a call. */
export async function addCues(file: string, model: Model) {
  const questions: Question[] = JSON.parse(await readFile(file, 'utf8'))
  const withCues = []
  for (const question of questions) withCues.push(await writeCues(question, model))
  await writeFile(file, JSON.stringify(withCues, null, 2))
}
