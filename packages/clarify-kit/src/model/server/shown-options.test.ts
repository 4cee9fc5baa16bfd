import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createClarificationHandler } from './handler'
import { choose, post } from './testing/requests'

const anyId = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a', 'b', '0', 'o0', 'o1', '__proto__', ''))

/** Answers that are nearly right, where a check is most likely to slip. */
const nearMiss = fc.record(
  {
    decision: fc.oneof({ arbitrary: fc.constant('select'), weight: 6 }, fc.constant('abstain'), fc.anything()),
    choiceId: fc.oneof({ arbitrary: anyId, weight: 6 }, fc.anything()),
    choiceIndex: fc.oneof(fc.integer({ min: -1, max: 3 }), fc.constant(null), fc.anything()),
    confidence: fc.oneof({ arbitrary: fc.double({ min: 0, max: 1 }), weight: 6 }, fc.anything()),
  },
  { requiredKeys: ['decision', 'choiceId', 'confidence'] },
)
const cutOff = fc.tuple(nearMiss, fc.nat(120)).map(([answer, length]) => JSON.stringify(answer).slice(0, length))
const anyAnswer = fc.oneof({ arbitrary: nearMiss, weight: 4 }, cutOff, fc.anything())

test('no answer from a model selects an option that was not shown', { timeout: 30_000 }, async () => {
  let picks = 0
  const property = fc.asyncProperty(
    fc.uniqueArray(anyId, { minLength: 1, maxLength: 4 }),
    anyAnswer,
    async (ids, output) => {
      let shown
      const model = async ({ prompt }) => ((shown = JSON.parse(prompt).options), output)
      const handle = createClarificationHandler({ model, enabled: true, onError() {} })
      const response = await handle(post({ ...choose, options: ids.map((id) => ({ id, label: 'Room' })) }))
      const answer = await response.json()

      expect([200, 502]).toContain(response.status)
      if (answer.decision !== 'select') {
        expect(answer.choiceId ?? null).toBeNull()
        return
      }
      picks++
      const { choiceId, choiceIndex } = typeof output === 'string' ? JSON.parse(output) : output
      expect(ids[answer.choiceIndex]).toBe(answer.choiceId)
      expect(choiceIndex ?? answer.choiceIndex).toBe(answer.choiceIndex)
      expect([shown[answer.choiceIndex].id, answer.choiceId]).toContain(choiceId ?? answer.choiceId)
    },
  )
  await fc.assert(property, { seed: 20, numRuns: 1500 })
  expect(picks).toBeGreaterThan(10)
})
