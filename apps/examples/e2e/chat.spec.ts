import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { test as base, expect } from '@playwright/test'
import { PROVIDER_PORT } from '../playwright.config'
import { bookingScript } from '../src/script'

const test = base.extend({
  async provider({ page }, provide) {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    const provider = await startScriptedProvider(bookingScript, { port: PROVIDER_PORT })
    await provide(provider)
    await provider.close()
    expect(errors).toEqual([])
  },
})

const pill = (page, name) => page.getByRole('button', { name })
const statuses = (provider) => provider.requests.map(({ status }) => status)

/** What the model last read, but for the system prompt and its own messages. */
const heard = (provider) =>
  provider.requests
    .at(-1)
    .body.messages.filter(({ role }) => role === 'user' || role === 'tool')
    .map(({ role, content }) => (role === 'tool' && content.startsWith('{') ? JSON.parse(content) : content))

const picked = (id, label) => ({ status: 'picked', options: [{ id, label }] })

async function type(page, text) {
  const composer = page.getByRole('textbox', { name: 'Message' })
  // The button is enabled once the page is hydrated and, in assistant-ui, the last run is over.
  await expect(async () => {
    await composer.fill('')
    await composer.fill(text)
    await expect(pill(page, 'Send')).toBeEnabled({ timeout: 500 })
  }).toPass()
  await composer.press('Enter')
  await expect(composer).toHaveValue('')
}

/** The paragraphs and lists on screen, in order. The person's begin with ">", and a list is the label that is ticked. */
const transcript = (page) =>
  page.locator('[role=log] :is(p, [role=group])').evaluateAll((elements) =>
    elements.map((element) => {
      if (element.role === 'group') return `[${element.querySelector('[data-selected] bdi')?.textContent ?? ''}]`
      return (element.closest('[data-role=user], [data-line=person]') ? '> ' : '') + element.textContent
    }),
  )

const saved = (page, text) => expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain(text)

async function openQuestion(page, path, request = 'book a room') {
  await page.goto(path)
  await type(page, request)
  await expect(pill(page, 'Cedar room')).toBeEnabled()
}

for (const path of ['/ai-sdk', '/assistant-ui']) {
  test.describe(path, () => {
    test('a hesitation costs nothing, a typed pick goes on, and a click corrects it', async ({ page, provider }) => {
      await openQuestion(page, path)
      await type(page, 'hmm')
      await expect(page.getByRole('log')).toContainText('No rush')

      await type(page, 'second')
      await expect(page.getByText('Booked: Cedar room.')).toBeVisible()
      expect(heard(provider)).toEqual(['book a room', picked('cedar', 'Cedar room')])

      await pill(page, 'Maple room').click()
      await expect(page.getByText('Changed to: Maple room.')).toBeVisible()
      expect(statuses(provider)).toEqual([200, 200, 200])
    })

    test('six messages and all that was said to them show in order, also after a reload', async ({
      page,
      provider,
    }) => {
      await openQuestion(page, path)
      for (const text of ['hmm', 'what are the options?', 'first']) await type(page, text)
      await expect(page.getByText('Booked: Maple room.')).toBeVisible()
      for (const text of ['the other one', 'second']) await type(page, text)

      const says = (words) => expect.stringContaining(words)
      const lines = [
        ...['> book a room', says('Which room do you mean?'), '> hmm', says('No rush.')],
        ...['> what are the options?', says('The list has Maple room'), '> first', 'Booked: Maple room.'],
        ...['> the other one', says('Which room'), '[Cedar room]', '> second', 'Changed to: Cedar room.'],
      ]
      await expect.poll(() => transcript(page)).toEqual(lines)
      await saved(page, 'Changed to: Cedar room.')
      await page.reload()
      await expect.poll(() => transcript(page)).toEqual(lines)
      await expect(page.getByText('Changed to: Cedar room.')).toBeInViewport()
      expect(statuses(provider)).toEqual([200, 200, 200])
    })

    for (const reloads of [false, true]) {
      test(`a failure after a pick is retried with that pick (reload: ${reloads})`, async ({ page, provider }) => {
        await openQuestion(page, path)
        provider.reset({ status: 400 })
        await type(page, 'second')
        await expect(page.getByRole('log').getByRole('alert')).toHaveText(/^The assistant could not answer/)

        provider.reset(bookingScript)
        if (reloads) await page.reload()
        await pill(page, 'Retry').click()
        const lines = ['> book a room', expect.stringContaining('Which room'), '[Cedar room]', '> second']
        await expect.poll(() => transcript(page)).toEqual([...lines, 'Booked: Cedar room.'])
        await expect(pill(page, 'Retry')).toBeHidden()
        expect(heard(provider)).toEqual(['book a room', picked('cedar', 'Cedar room')])
        expect(statuses(provider)).toEqual([200])
      })
    }

    test('a slow answer has a busy sign, and can be stopped and retried', async ({ page, provider }) => {
      provider.reset(() => new Promise(() => {}))
      await page.goto(path)
      await type(page, 'book a room')
      await expect(page.getByText('Answering…')).toBeVisible()
      await expect.poll(() => provider.requests).toHaveLength(1)
      await pill(page, 'Stop').click()
      await expect(page.getByText('Answering…')).toBeHidden()
      await expect(page.getByRole('textbox')).toBeFocused()
      await expect.poll(() => provider.requests[0].aborted).toBe(true)

      provider.reset(bookingScript)
      await pill(page, 'Retry').click()
      await expect.poll(() => transcript(page)).toEqual(['> book a room', expect.stringContaining('Which room'), '[]'])
      await expect(page.getByRole('textbox')).toBeFocused()
    })

    for (const [hasPick, reloads] of [
      [false, false],
      [true, false],
      [true, true],
    ]) {
      test(`Retry drops half an answer (pick: ${hasPick}, reload: ${reloads})`, async ({ page, provider }) => {
        if (hasPick) await openQuestion(page, path)
        else await page.goto(path)
        provider.reset({ text: `Fragment ${'and so on '.repeat(200)}`, pieceDelayMs: 100 })
        await type(page, hasPick ? 'second' : 'book a room')
        await expect(page.getByText('Fragment')).toBeVisible()
        await pill(page, 'Stop').click()
        await saved(page, 'Fragment')
        if (reloads) await page.reload()

        provider.reset({ text: 'The whole answer.' })
        await pill(page, 'Retry').click()
        const pick = hasPick ? [expect.stringContaining('Which room'), '[Cedar room]', '> second'] : []
        const lines = ['> book a room', ...pick, 'The whole answer.']
        await expect.poll(() => transcript(page)).toEqual(lines)
        expect(JSON.stringify(provider.requests.map(({ body }) => body))).not.toContain('Fragment')
        await expect(page.getByText('Answering…')).toBeHidden()
        await saved(page, 'The whole answer.')
        await page.reload()
        await expect.poll(() => transcript(page)).toEqual(lines)
        await expect(pill(page, 'Retry')).toBeHidden()
      })
    }

    test('a lost connection is told in plain words', async ({ page, provider }) => {
      await page.route('**/api/*', (route) => route.abort(), { times: 1 })
      await page.goto(path)
      await type(page, 'book a room')
      await expect(page.getByRole('log').getByRole('alert')).toHaveText(/^The assistant could not answer/)
      await pill(page, 'Retry').click()
      await expect(pill(page, 'Cedar room')).toBeEnabled()
      expect(heard(provider)).toEqual(['book a room'])
    })

    test('the script books only what was picked, and remembers the room', async ({ page, provider }) => {
      await openQuestion(page, path)
      await type(page, 'does the Cedar room have a screen?')
      await expect(page.getByText('The script has no answer')).toBeVisible()
      await expect(page.getByRole('log')).not.toContainText('Booked')
      await pill(page, 'Birch room').click()
      await expect(page.getByText('Booked: Birch room.')).toBeVisible()

      await type(page, 'add extras')
      await pill(page, 'Coffee').click()
      await page.reload()
      await pill(page, 'Done').click()
      await expect(page.getByText('Changed to: Birch room, with Coffee.')).toBeVisible()
      expect(statuses(provider)).toEqual([200, 200, 200, 200, 200])
    })

    test('the Send button picks too', async ({ page, provider }) => {
      await openQuestion(page, path)
      await page.getByRole('textbox').fill('third')
      await pill(page, 'Send').click()
      await expect(page.getByText('Booked: Birch room.')).toBeVisible()
      expect(statuses(provider)).toEqual([200, 200])
    })

    test('a topic change closes the calls, and the next request succeeds', async ({ page, provider }) => {
      await openQuestion(page, path, 'book a room with extras')
      await type(page, 'show me my unpaid invoices')
      await expect(page.getByText('no answer to “show me my unpaid invoices”')).toBeVisible()
      await expect(pill(page, 'Cedar room')).toBeDisabled()

      await type(page, 'and my payslips')
      await expect(page.getByText('no answer to “and my payslips”')).toBeVisible()
      const skipped = { status: 'skipped' }
      expect(heard(provider).slice(1)).toEqual([skipped, skipped, 'show me my unpaid invoices', 'and my payslips'])
      expect(statuses(provider)).toEqual([200, 200, 200])
    })

    test('a question survives a reload, and so does its answer', async ({ page, provider }) => {
      await openQuestion(page, path)
      await page.reload()
      await expect(pill(page, 'Cedar room')).toBeEnabled()
      await type(page, 'second')
      await expect(page.getByText('Booked: Cedar room.')).toBeVisible()
      await saved(page, 'Booked: Cedar room.')

      await page.reload()
      await expect(pill(page, 'Cedar room')).toHaveAttribute('data-selected')
      await expect(pill(page, 'Maple room')).toBeDisabled()
      expect(statuses(provider)).toEqual([200, 200])
    })

    test('parallel calls are asked in turn, across a reload', async ({ page, provider }) => {
      await openQuestion(page, path, 'book a room with extras')
      await expect(pill(page, 'Projector')).toBeHidden()
      await pill(page, 'Maple room').click()
      await expect(pill(page, 'Projector')).toBeEnabled()

      await page.reload()
      await expect(pill(page, 'Projector')).toBeEnabled()
      await type(page, 'first and third')
      await expect(page.getByText('Booked: Maple room, with Projector, Coffee.')).toBeVisible()
      expect(heard(provider)[1]).toEqual(picked('maple', 'Maple room'))
      expect(statuses(provider)).toEqual([200, 200])
    })

    const ran = { cancelled: 'Cedar room' }
    for (const [replies, result, reloads] of [
      [['yes'], ran],
      [['yes'], ran, ' after a reload'],
      [['no, use the Maple room instead'], 'use the Maple room instead'],
      [['yes, but only for Friday', 'no'], 'only for Friday'],
      [['yes, if nobody else needs it', 'no'], 'if nobody else needs it', ' after a reload'],
      [['will I get a refund?'], 'will I get a refund?'],
    ]) {
      test(`an approval takes "${replies[0]}"${reloads ?? ''}, and the chat goes on`, async ({ page, provider }) => {
        await page.goto(path)
        await type(page, 'cancel my booking')
        await expect(pill(page, 'Allow')).toBeEnabled()
        await expect(page.getByText('room: Cedar room')).toBeVisible()
        await expect(page.getByRole('textbox')).toBeFocused()
        if (replies.length > 1) {
          await type(page, replies[0])
          await expect(page.getByText('Allow it as it is?')).toBeVisible()
        }
        if (reloads) await page.reload()
        await expect(pill(page, 'Allow')).toBeEnabled()
        expect(statuses(provider)).toEqual([200])

        await type(page, replies.at(-1))
        await expect(page.getByText(result === ran ? 'The booking is cancelled.' : 'the booking stays.')).toBeVisible()
        if (result === ran) expect(heard(provider)[1]).toEqual(ran)
        else expect(JSON.stringify(heard(provider)[1])).toContain(result)
        await expect(pill(page, 'Allow')).toBeDisabled()

        await type(page, 'book a room')
        await expect(pill(page, 'Birch room')).toBeEnabled()
        expect(statuses(provider)).toEqual([200, 200, 200])
      })
    }

    test('a model is told why its list was refused, and mends it', async ({ page, provider }) => {
      const twins = { question: 'Which?', options: ['Left', 'Right'].map((label) => ({ id: 'twin', label })) }
      provider.reset((request) => {
        if (provider.requests.length === 1) return { toolCalls: [{ name: 'clarify', input: twins }] }
        return bookingScript(provider.requests.length === 2 ? provider.requests[0] : request)
      })
      await openQuestion(page, path)
      expect(provider.requests[1].lastText).toContain('twin')
      await expect(pill(page, 'Left')).toBeHidden()

      await type(page, 'first')
      await expect(page.getByText('Booked: Maple room.')).toBeVisible()
      expect(statuses(provider)).toEqual([200, 200, 200])
    })
  })
}
