import manifest from 'ai/package.json'
import { expect, inject, test } from 'vitest'

test('these tests run on the major version of ai that they are meant for', () => {
  expect(manifest.version.split('.')[0]).toBe(inject('aiMajor') ?? '6')
})
