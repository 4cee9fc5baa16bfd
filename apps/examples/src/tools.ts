import { jsonSchema, tool } from 'ai'

export const cancel = ({ room }: { room: string }) => ({ cancelled: room })

/** It runs only once the person has allowed it. */
export const cancelBooking = tool({
  description: 'Cancels the booking of a room.',
  inputSchema: jsonSchema<{ room: string }>({
    type: 'object',
    properties: { room: { type: 'string' } },
    required: ['room'],
  }),
  needsApproval: true,
  execute: cancel,
})
