import { describe, expect, test, vi } from 'vitest'
import { optionsOf, panels, rooms, settings } from '../reader/testing/read'
import { chatShowing as showing, startChat } from './testing/chat'

/** The host trusts its model. */
const chatShowing = (list, config, question) => showing(list, { selectThreshold: 0.75, ...config }, question)

const [D, E] = panels
const selects = (choiceId, confidence = 0.9) => ({ decision: 'select', choiceId, confidence })
const declines = (decision) => ({ decision, choiceId: null, choiceIndex: -1, confidence: 0.3 })
const answering = (answer) => vi.fn(async () => answer)
const failing = () => vi.fn(() => Promise.reject(new Error('down')))

describe('the model fallback', () => {
  test('only suggests until the host sets a threshold', () =>
    showing(panels, { resolver: answering(selects(E, 1)) }).types('bookmarks', `confirm ${E}`, { forward: null }))

  test('never selects an act', () =>
    chatShowing(panels, { resolver: answering(selects(E, 1)) }, { text: 'Which should I delete?' }).types(
      'bookmarks',
      `confirm ${E}`,
    ))

  test.each([
    [selects(E, 0.75), `select ${E}`, 'llm_executed'],
    [selects(E, 0.74), `confirm ${E}`, 'llm_influenced'],
    [selects(E, 0.55), `confirm ${E}`, 'llm_influenced'],
    [selects(E, 0.54), 'unclear', 'deterministic'],
    [declines('abstain'), 'unclear', 'deterministic'],
    [declines('need_more_info'), 'unclear', 'deterministic'],
    [selects('Links Panel F'), 'unclear', 'deterministic'],
    [{ ...selects(E), choiceIndex: 0 }, 'unclear', 'deterministic'],
    ['{"decision":', 'unclear', 'deterministic'],
  ])('%j', async (answer, expected, provenance) => {
    await chatShowing(panels, { resolver: answering(answer) }).types('bookmarks', expected, {
      provenance,
      pending: false,
    })
  })

  test('the thresholds are options', async () => {
    await chatShowing(panels, { resolver: answering(selects(E)), selectThreshold: 0.95 }).types(
      'bookmarks',
      `confirm ${E}`,
    )
  })

  test('a resolver that only suggests never selects, whatever the thresholds', async () => {
    const resolver = Object.assign(answering(selects(E, 0.5)), { suggestsOnly: true })
    await chatShowing(panels, { resolver, selectThreshold: 0 }).types('bookmarks', `confirm ${E}`)
  })

  test('it is not asked when every option is disabled', async () => {
    const resolver = answering(selects(E))
    const list = panels.map((label) => ({ label, disabled: true }))
    await chatShowing(list, { resolver }).types('bookmarks', 'unclear')
    expect(resolver).not.toHaveBeenCalled()
  })

  test.each([failing(), () => JSON.parse('{')])('a failure leaves the reply to the rules', async (resolver) => {
    const chat = chatShowing(panels, { resolver })
    await chat.types('bookmarks', 'unclear', { status: 'asking', attemptCount: 1 })
    await chat.types('my laptop keeps freezing', 'new-topic')
  })

  test('it sees the reply, the question and the options that can be chosen, once', async () => {
    const resolver = answering(selects('Beta'))
    const list = [
      { label: 'Stable', sublabel: 'v1', description: 'Tested for a year.', aliases: ['lts'], value: 'secret' },
      { label: 'Beta', disabled: true },
    ]
    await chatShowing(list, { resolver }, { text: 'Which channel?', request: 'private' }).types(
      'bleeding edge',
      'unclear',
    )
    expect(resolver).toHaveBeenCalledExactlyOnceWith(
      {
        task: 'choose',
        input: 'bleeding edge',
        question: 'Which channel?',
        options: [{ id: 'Stable', label: 'Stable', sublabel: 'v1', description: 'Tested for a year.' }],
      },
      { signal: expect.any(AbortSignal) },
    )
  })

  test.each(['second', 'hmm', 'no', 'never mind', 'sdk', 'show my invoices', 'D or E', 'ninth', 'how many are there?'])(
    'it is not asked about "%s"',
    async (text) => {
      const resolver = answering(selects(E))
      await chatShowing(panels, { resolver }).state.reply(text)
      expect(resolver).not.toHaveBeenCalled()
    },
  )

  test('it is asked about an ambiguous reply, and before the escape', async () => {
    await chatShowing(settings, { resolver: answering(selects('Billing')) }).types('settings', 'select Billing')
    await chatShowing(settings, { resolver: answering(selects('Billing')) }).types(
      'I was charged twice this month',
      'select Billing',
    )
  })

  test('what follows the hint is still forwarded', async () => {
    await chatShowing(panels, { resolver: answering(selects(E)) }).types('the cosy one, and call Ann', `select ${E}`, {
      forward: 'call Ann',
    })
  })

  test('it never selects a destructive option, and a yes to its suggestion says where that came from', async () => {
    const chat = chatShowing(['Keep', { label: 'Erase', confirm: true }], { resolver: answering(selects('Erase', 1)) })
    await chat.types('nuke', 'confirm Erase')
    await chat.types('yes', 'select Erase', { provenance: 'llm_influenced' })
  })

  test('a resolver that is not available changes nothing', async () => {
    const resolver = Object.assign(answering(selects(E)), { available: () => false })
    const chat = chatShowing(panels, { resolver })
    await chat.types('bookmarks', 'unclear')
    expect(resolver).not.toHaveBeenCalled()
    expect(chat.events.map(({ name }) => name)).toEqual(['clarification_offmenu_attempts'])
  })

  test('a call and its decision are reported', async () => {
    const resolver = async () => ((chat.clock.time += 120), selects(E))
    const chat = chatShowing(panels, { resolver })
    await chat.state.reply('bookmarks')
    expect(chat.events).toMatchObject([
      { name: 'clarification_llm_called' },
      { name: 'clarification_llm_decision', decision: 'select', choiceId: E, choiceIndex: 1, latencyMs: 120 },
      { name: 'clarification_offmenu_mapped', rule: 'model-choice' },
    ])
  })

  test.each([
    ['a click', (chat) => chat.state.select(D), [D]],
    ['a new list', (chat) => chat.shows(rooms), []],
    ['dismiss', (chat) => chat.state.dismiss(), []],
    ['an unmount', (chat) => chat.store.connect(() => ({}))(), []],
  ])('an answer that comes after %s does nothing', async (_, interrupt, picks) => {
    let answer
    const resolver = vi.fn(() => new Promise((resolve) => (answer = resolve)))
    const chat = chatShowing(panels, { resolver })
    const late = chat.state.reply('bookmarks')
    expect(chat.state.pending).toBe(true)
    interrupt(chat)
    answer(selects(E))
    expect(await late).toMatchObject({ kind: 'superseded', forward: null })
    expect([resolver.mock.calls[0][1].signal.aborted, chat.state.pending, chat.picks]).toEqual([true, false, picks])
  })

  test('a stale click does not cancel a call', async () => {
    const chat = chatShowing(panels, { resolver: answering(selects(E)) })
    const outcome = chat.state.reply('bookmarks')
    chat.state.select(D, 'an old list')
    expect((await outcome).kind).toBe('select')
  })

  test('selection_only puts open text to the model, and forwards what it does not pick', async () => {
    const question = { type: 'selection_only' }
    await chatShowing(panels, { resolver: answering(selects(E)) }, question).types(
      'open panel e for me now',
      `select ${E}`,
      { provenance: 'llm_executed' },
    )
    await chatShowing(panels, { resolver: answering(declines('abstain')) }, question).types('bookmarks', 'question', {
      forward: 'bookmarks',
      status: 'asking',
    })
  })
})

describe('scope cues', () => {
  const scopes = {
    active: () => optionsOf('sample1', 'sample2', 'sample3'),
    home: () => optionsOf('Budget', { label: 'Reset', confirm: true }),
    empty: () => [],
  }
  const wordy = 'i want you to open the sample2 from active'
  const rule = (name) => `scope_cue_widget_${name}`

  test.each([
    [
      wordy,
      answering(declines('need_more_info')),
      'select sample2',
      { rule: rule('llm_tiebreak'), provenance: 'llm_influenced' },
    ],
    [
      'i want you to open the sample from active',
      answering(declines('need_more_info')),
      'ask',
      { rule: rule('llm_need_more_info'), status: 'asking' },
    ],
    [wordy, failing(), 'ask', { rule: rule('grounding_clarifier'), forward: null }],
    [wordy, answering(declines('abstain')), 'ask', { rule: rule('grounding_clarifier') }],
    [wordy, undefined, 'ask', { rule: rule('grounding_clarifier'), question: { options: scopes.active() } }],
    [
      'open sample2 from active',
      answering(selects('sample2')),
      'select sample2',
      { rule: rule('llm_select'), provenance: 'llm_executed' },
    ],
    [wordy, answering(selects('sample3')), 'confirm sample3', { provenance: 'llm_influenced' }],
    ['Sample2 from active.', failing(), 'select sample2', { rule: rule('exact'), provenance: 'deterministic' }],
    ['open reset from home', answering(declines('need_more_info')), 'confirm Reset', {}],
  ])('%#: %s', (text, resolver, expected, also) => startChat({ scopes, resolver }).types(text, expected, also))

  test.each([
    [wordy, 'sample2'],
    ['can you please open from active', 'can you please open'],
  ])('the model gets "%s" as "%s"', async (text, input) => {
    const resolver = answering(declines('abstain'))
    await startChat({ scopes, resolver }).state.reply(text)
    expect(resolver.mock.calls[0][0].input).toBe(input)
  })

  test.each([
    'flights from home',
    'open sample2 from empty',
    "don't open sample2 from active",
    'delete sample2 from active',
    'unpin sample2 from active',
    'show users in active projects',
  ])('"%s" is no cue', (text) =>
    startChat({ scopes, resolver: answering(selects('sample2')) }).types(text, 'pass', { forward: text }),
  )

  test('a cue replaces an open list, and each list ends once', async () => {
    const chat = chatShowing(panels, { scopes })
    await chat.types('sample1 from active', 'select sample1')
    expect([chat.endings, chat.picks]).toEqual([['replaced', 'picked'], ['sample1']])
  })

  test('a label of the open list is no cue', async () => {
    await chatShowing(['Budget from home', 'Other'], { scopes }).types('budget from home', 'select Budget from home')
  })
})
