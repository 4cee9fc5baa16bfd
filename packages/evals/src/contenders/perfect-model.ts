import type { Resolver } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { loadLocale } from '../locales'
import { SELECT_THRESHOLD, takeTurn } from './turn'
import type { Contender } from './types'

/** A resolver that knows the case's label. */
export function perfectResolver({ expect }: Case): Resolver {
  return async (request) => {
    if (request.task !== 'choose') return { action: 'none' }
    // The request may leave options out, so the place in it need not be the labelled index.
    const choiceIndex = request.options.findIndex(({ id }) => id === String(expect.index))
    return expect.kind === 'select' && choiceIndex >= 0
      ? { decision: 'select', choiceId: String(expect.index), choiceIndex, confidence: 1 }
      : { decision: 'abstain', choiceId: null, choiceIndex: -1, confidence: 1 }
  }
}

/** The most that any model could add, where the host lets it select. What it still misses, the rules never asked about or overruled. */
export async function createPerfectModel(localeCode: string): Promise<Contender> {
  const locale = await loadLocale(localeCode)
  return {
    name: 'perfect model',
    hasModel: true,
    tasks: {
      list: (testCase) =>
        takeTurn(testCase, locale, { resolver: perfectResolver(testCase), selectThreshold: SELECT_THRESHOLD }),
    },
  }
}
