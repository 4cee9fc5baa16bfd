import { expect, test } from './demo'

const drafts = (page) => page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'draft' })

test('a delete waits for its approval, also across a reload, and "undo" takes it back', async ({ demo, page }) => {
  await demo.say('delete the draft', 'budget')
  await demo.reload()
  await expect(demo.lastMessage).toContainText('Notes / Budget draft')
  await expect(drafts(page)).toHaveCount(2)

  await demo.pill('Allow').click()
  await expect(drafts(page)).toHaveText(['Launch draft'])
  await demo.say('undo')
  await expect(drafts(page)).toHaveCount(2)
})

test('"no, keep it" ends the approval', async ({ demo, page }) => {
  await demo.say('delete the budget draft', 'no, keep it')
  await expect(demo.log).toContainText('I haven’t deleted Budget draft.')
  await expect(demo.log.getByRole('button', { name: 'Allow' })).toBeDisabled()
  await expect(drafts(page)).toHaveCount(2)
})

test('a form is filled in by words and clicks, and changed at its review', async ({ demo, page }) => {
  await demo.say('open the roadmap', 'share this page with design')
  await demo.pill('View').click()
  await demo.say('Have a look')
  await demo.reload()
  await expect(demo.options).toHaveText([/Teams\s*Design/, /Access\s*View/, /Message\s*Have a look/])

  await demo.say('change access to edit')
  await expect(page.getByRole('article')).not.toContainText('Shared with')
  await demo.pill('Send').click()
  await expect(page.getByRole('article')).toContainText('Shared with Design, who can edit: “Have a look”')
})
