// Checked by tsc, and never run.
import { expectTypeOf } from 'vitest'
import type { Option } from '../question/types'
import { createClarificationStore } from '../session/eager'
import { ClarifierPrompt } from './ClarifierPrompt'
import { OptionPills } from './OptionPills'
import { useClarificationSession } from './useClarificationSession'

type Room = { floor: number }

export function ValueFlowsToCallbacksAndPills() {
  const session = useClarificationSession<Room>({
    onSelect: (option) => expectTypeOf(option.value).toEqualTypeOf<Room | undefined>(),
    onSelectMany: (options) => expectTypeOf(options).toEqualTypeOf<Option<Room>[]>(),
  })
  session.ask({ options: [{ id: 'a', label: 'A', value: { floor: 1 } }] })
  // @ts-expect-error: this value is no Room
  session.ask({ options: [{ id: 'a', label: 'A', value: 'first floor' }] })

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session}>
        {(pills) => expectTypeOf(pills[0]!.option.value).toEqualTypeOf<Room | undefined>()}
      </OptionPills>
    </>
  )
}

export function ValueIsInferred() {
  const fromHandler = useClarificationSession({ onSelect: (option: Option<Room>) => option })
  expectTypeOf(fromHandler.question?.options[0]?.value).toEqualTypeOf<Room | undefined>()

  useClarificationSession({
    store: createClarificationStore<Room>(),
    onSelect: (option) => expectTypeOf(option.value).toEqualTypeOf<Room | undefined>(),
  })

  expectTypeOf(useClarificationSession().question?.options[0]?.value).toBeUnknown()
  return null
}
