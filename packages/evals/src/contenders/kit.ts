import { createClarificationStore, reflect } from 'clarify-kit/core'
import type { Locale, ReflectionContext, Resolver } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { loadLocale, localeOfTag } from '../locales'
import { MODEL_TIMEOUT_MS, takeTurn, type Fallback } from './turn'
import type { Answer, Contender } from './types'

/** Yes/no cases have no list, so they are typed at "Did you mean Alder Brook?" on this one. */
const CONFIRM_OPTIONS = ['Alder Brook', 'Birch Hollow', 'Cedar Ridge'].map((label, index) => ({
  id: `${index}`,
  label,
}))
const PREVIOUS_TURN = 'I found the onboarding guide that Dana Reyes and Omar Haddad wrote for the design team.'

async function replyAtConfirm(input: string, locale: Locale, resolver?: Resolver): Promise<Answer> {
  const store = createClarificationStore({ locale, resolver, resolverTimeoutMs: MODEL_TIMEOUT_MS })
  const { ask, reply } = store.getState()
  ask({ options: CONFIRM_OPTIONS, type: 'workspace' })
  await reply('Alder')
  if (store.getState().confirming !== 'pick') throw new Error('The session did not reach its confirm prompt.')

  const outcome = await reply(input)
  return { kind: outcome.kind === 'select' && outcome.optionId === '0' ? 'yes' : 'no', rule: outcome.rule }
}

async function replyAtApproval(input: string, locale: Locale): Promise<Answer> {
  const { askApproval, reply, dismiss } = createClarificationStore({ locale }).getState()
  const decision = askApproval({ details: 'rm -rf build', always: true })
  const { rule } = await reply(input)
  dismiss()
  return { kind: (await decision).allowed ? 'yes' : 'no', rule }
}

async function askGate(input: string, context?: ReflectionContext, resolver?: Resolver): Promise<Answer> {
  const { decision, isFollowup, reasoning } = await reflect(input, context, { resolver, timeoutMs: MODEL_TIMEOUT_MS })
  return { kind: decision === 'CLARIFY' ? 'clarify' : context && isFollowup ? 'follow-up' : 'proceed', rule: reasoning }
}

/** The library, through its public API: by its rules alone, or with a fallback. */
export async function createKit(localeCode: string, fallback: Fallback = {}, name = 'clarify-kit'): Promise<Contender> {
  const { resolver } = fallback
  const locale = await loadLocale(localeCode)
  const localeOf = ({ group, tag }: Case) => loadLocale((group === 'language' && localeOfTag(tag)) || localeCode)

  const replyTasks: Contender['tasks'] = {
    list: (testCase) => takeTurn(testCase, locale, fallback),
    confirm: async (testCase) => replyAtConfirm(testCase.input, await localeOf(testCase), resolver),
    approval: (testCase) => replyAtApproval(testCase.input, locale),
  }
  const gateTasks: Contender['tasks'] = {
    gate: ({ input }) => askGate(input, undefined, resolver),
    'follow-up': ({ input }) => askGate(input, { previousTurn: PREVIOUS_TURN }, resolver),
  }
  // The gate's rules are English, so a score in another language would say nothing.
  return { name, hasModel: Boolean(resolver), tasks: { ...replyTasks, ...(localeCode === 'en' && gateTasks) } }
}
