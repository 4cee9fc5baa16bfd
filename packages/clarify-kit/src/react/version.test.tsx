import { render } from '@testing-library/react'
import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { expect, inject, test } from 'vitest'

// packages/tooling runs this folder's tests again. This one stands among them so that it resolves React as they do.
const major = inject('reactMajor') ?? '19'

test(`these tests run on React ${major}`, () => {
  expect([version, domVersion].map((each) => each.split('.')[0])).toEqual([major, major])
  // The two majors refuse each other's elements, so this holds Testing Library and JSX to the same one.
  expect(render(<p>rendered</p>).container).toHaveTextContent('rendered')
})
