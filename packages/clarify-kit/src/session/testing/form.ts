import { vi } from 'vitest'
import { optionsOf } from '../../reader/testing/read'
import { startChat } from './chat'

export const list = (header, entries, more = {}) => ({ id: header, header, options: optionsOf(...entries), ...more })
export const field = (header, input, more = {}) => ({ id: header, header, input, ...more })

const lettered = { markers: 'letters', allowOther: true }
export const database = list('Database', ['SQLite', { label: 'Postgres', recommended: true }], lettered)
export const queries = list('Queries', ['Prisma', { label: 'Drizzle', recommended: true }, 'Kysely'], lettered)
export const oldCode = list('Old code', [{ label: 'Hide it', recommended: true }, 'Delete it'], lettered)
export const checks = list('Checks', ['Lint', 'Types', 'Tests'], { ...lettered, multiple: true })
export const plan = [database, queries, oldCode]

/** A session with a form open. */
export function startForm(questions, options, config) {
  const onAnswers = vi.fn()
  const chat = startChat({ onAnswers, ...config })
  const result = chat.state.askAll(questions, options)
  return Object.assign(chat, {
    onAnswers,
    result,
    /** Types each of some replies, which " > " parts, and gives the last outcome. */
    async says(replies) {
      let outcome
      for (const text of replies.split(' > ')) outcome = await chat.state.reply(text)
      return outcome
    },
    /** The answers so far, with each note in brackets, and then where the form stands. */
    summary() {
      const { answers, status, question } = chat.state
      const given = answers.map(({ sublabel, description }) =>
        description ? `${sublabel} (${description})` : sublabel,
      )
      return `${given.join(' | ')} @ ${status === 'asking' ? question.id : status}`.trim()
    },
  })
}
