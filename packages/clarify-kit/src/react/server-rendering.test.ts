import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { createClarificationStore } from '../core'
import { ClarifierPrompt, ClarifierTranscript, OptionPills, useClarificationSession } from '../index'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

const question = { options: ['Payroll draft', 'Offer letter'].map((label) => ({ id: label, label })) }

function serve(config, parts = [ClarifierPrompt, OptionPills]) {
  let session
  function Page() {
    session = useClarificationSession(config)
    return parts.map((Part, key) => createElement(Part, { key, session }))
  }
  return { html: renderToString(createElement(Page)), session }
}

test('an open list renders with no DOM', () => {
  expect(globalThis.document).toBeUndefined()
  const store = createClarificationStore()
  store.getState().ask(question)
  expect(serve({ store }).html).toMatch(/Which one do you mean\?.*<button.*Payroll draft.*<button.*Offer letter/)
  expect(serve({ store }, [ClarifierTranscript]).html).toMatch(/Which one do you mean\?.*<button.*Payroll draft/)
})

test("one request's session never shows in another's", async () => {
  const first = serve().session
  first.ask(question)
  await first.reply('hmm')
  await first.reply('zzz')
  expect(first.store.getState()).toMatchObject({ attemptCount: 1, hesitationCount: 1 })

  const { html, session } = serve()
  expect(html).toBe('<div role="status" aria-live="polite" data-clarify="prompt"></div>')
  expect(session).toMatchObject({ status: 'idle', attemptCount: 0, hesitationCount: 0 })
})
