import { describe, expect, test, vi } from 'vitest'
import { optionsOf, rooms } from '../reader/testing/read'
import { chatShowing, startChat } from './testing/chat'

const GUESS = 'my parents prefer cedar'
const problems = ['Damaged', 'Late']

describe('the sentence behind a "Did you mean…?" is forwarded once', () => {
  test.each([
    ['a click', (chat) => chat.state.select('Maple room')],
    ['a new list', (chat) => chat.shows(problems)],
    ['dismiss', (chat) => chat.state.dismiss()],
    ['a no', (chat) => chat.state.reply('no')],
  ])('after %s', async (_, end) => {
    const chat = chatShowing(rooms)
    await chat.types(GUESS, 'confirm Cedar room')
    expect(chat.forwarded).toEqual([])
    await end(chat)
    chat.state.dismiss()
    expect(chat.forwarded).toEqual([GUESS])
  })
})

test('text is forwarded although a subscriber, or the host’s context, throws', async () => {
  const chat = chatShowing(rooms, { context: () => JSON.parse('{') })
  await expect(chat.state.reply('how many are there?')).rejects.toThrow(SyntaxError)
  chat.store.subscribe(() => JSON.parse('storage is full'))
  await expect(chat.state.reply('show me my invoices')).rejects.toThrow(SyntaxError)
  expect(chat.forwarded).toEqual(['how many are there?', 'show me my invoices'])
})

test('onForward runs after the pick, also one whose callback asks or replies', async () => {
  const log = []
  const chat = chatShowing(rooms, {
    onForward: (text) => log.push(text),
    onSelect() {
      chat.shows(problems)
      void chat.state.reply('show me my invoices')
      log.push('picked')
    },
  })
  await chat.state.reply('cedar. Email Dana')
  expect(log).toEqual(['picked', 'Email Dana', 'show me my invoices'])
})

describe('a reply that the kit cannot use', () => {
  test('can be sent with a pill, and the list stays open', async () => {
    const chat = chatShowing(problems)
    await chat.types('human', 'unclear', { controls: [{ id: 'forward', label: 'Send it as a message' }] })
    chat.state.press('forward')
    chat.state.press('forward')
    expect(chat.forwarded).toEqual(['human'])
    expect(chat.state).toMatchObject({ status: 'asking', controls: [] })
  })

  test('has no such pill without onForward', () =>
    chatShowing(problems, { onForward: undefined }).types('human', 'unclear', { controls: [] }))

  test('is forwarded when it comes again, unless it is noise', async () => {
    const [chat, noisy] = [chatShowing(problems), chatShowing(problems)]
    await chat.types('human', 'unclear')
    await chat.types('Human!', 'unclear', { forward: 'Human!', attemptCount: 2, status: 'asking' })
    for (const text of ['sdfgh', 'sdfgh']) await noisy.types(text, 'unclear', { forward: null })
  })

  test.each(['human', 'my laptop keeps freezing'])('is forwarded at once with unread: "forward": %s', async (text) => {
    const chat = chatShowing(problems, { unread: 'forward' })
    await chat.types(text, 'remark', { forward: text, message: null, attemptCount: 0, status: 'asking' })
    chat.state.select('Late')
    expect(chat.picks).toEqual(['Late'])
  })
})

describe('a list that a new topic has ended', () => {
  async function left(question = {}) {
    const chat = chatShowing(rooms, {}, { id: 'q', ...question })
    await chat.types('show me my invoices', 'new-topic', { status: 'idle' })
    return chat
  }

  test('takes a click, and is settled only once', async () => {
    const chat = await left()
    chat.state.select('Birch room', 'q')
    expect([chat.picks, chat.endings]).toEqual([['Birch room'], ['left']])
  })

  test('takes ticks', async () => {
    const chat = await left({ multiple: true })
    chat.state.toggle('Birch room', 'q')
    expect(chat.state.press('done').optionIds).toEqual(['Birch room'])
  })

  test('but not after the next reply or list, nor if it is final', async () => {
    const [replied, asked, final] = [await left(), await left(), await left({ final: true })]
    await replied.state.reply('thanks')
    asked.shows(problems)
    for (const chat of [replied, asked, final]) expect(chat.state.select('Birch room', 'q').kind).toBe('superseded')
  })
})

describe('a reply answers what the person saw', () => {
  test.each([
    ['No', 'yes'],
    ['Yes', 'no'],
  ])('after a click on %s, "%s" is forwarded', async (label, text) => {
    const chat = chatShowing(['Yes', 'No'])
    chat.state.select(label)
    await chat.types(text, 'pass', { forward: text })
    expect(chat.picks).toEqual([label])
  })

  test.each(['ok thanks', 'yes', 'sure'])('once the host has spoken, "%s" takes no act', async (text) => {
    const chat = chatShowing([{ label: 'Roadmap', confirm: true }], {}, { text: 'Delete Roadmap?' })
    await chat.types('what is it?', 'question')
    expect((await chat.state.reply(text)).message).toContain('Roadmap?')
    expect(chat.picks).toEqual([])
    await chat.types('Roadmap', 'select Roadmap')
  })

  test.each([true, false])('"1" that arrives twice is bound to its list (another follows: %s)', async (follows) => {
    const chat = chatShowing(rooms, { onSelect: vi.fn(() => follows && chat.shows(problems)) }, { id: 'q' })
    await chat.state.reply('1', { questionId: 'q' })
    expect(await chat.state.reply('1', { questionId: 'q' })).toMatchObject({ kind: 'superseded', forward: '1' })
    expect(chat.state.settled).toHaveLength(1)
  })

  test('"yes, stop" forwards nothing', async () => {
    const chat = chatShowing(rooms)
    await chat.types('stop', 'confirm-exit')
    await chat.types('yes, stop', 'exit', { forward: null })
  })
})

describe('after a scope cue', () => {
  const scopes = { active: () => optionsOf('sample1', 'sample2') }

  test.each(['open sample2 from active and star it', 'open the sample from active, then star it'])(
    'what "%s" asks of the pick waits for it',
    async (text) => {
      const chat = startChat({ scopes })
      await chat.types(text, 'ask', { forward: null })
      await chat.types('hmm', 'hesitate', { forward: null })
      chat.state.select('sample2')
      expect(chat.forwarded).toEqual(['star it'])
    },
  )

  test('"never mind" calls off the wait for the model, and the list', async () => {
    const chat = startChat({ scopes, resolver: () => new Promise(() => {}) })
    void chat.state.reply('open the sample from active')
    await chat.types('never mind', 'exit', { status: 'idle' })
  })
})

test('the notes of a series that is dropped are forwarded', async () => {
  const chat = startChat()
  void chat.state.askAll([{ options: optionsOf(...rooms) }, { options: optionsOf(...problems) }])
  await chat.state.reply('cedar. Email Dana')
  chat.state.dismiss()
  expect(chat.forwarded).toEqual(['Email Dana'])
})

describe('an option marked confirm: "always"', () => {
  const options = [{ label: 'Wipe', confirm: 'always', confirmText: 'Wipe the disk?' }, 'Keep']

  test.each([(chat) => chat.state.select('Wipe'), (chat) => chat.state.reply('yes')])(
    'asks after a click, and a second click or a yes takes it (%#)',
    async (agree) => {
      const chat = chatShowing(options)
      expect([chat.state.select('Wipe').message, chat.picks]).toEqual(['Wipe the disk?', []])
      await agree(chat)
      expect(chat.picks).toEqual(['Wipe'])
    },
  )

  test('asks after Done too', () => {
    const chat = chatShowing(options, {}, { multiple: true })
    chat.state.toggle('Wipe')
    expect([chat.state.press('done').kind, chat.state.press('done').kind]).toEqual(['confirm', 'select-many'])
  })
})
