'use client'

export { useCopilotClarification } from './useCopilotClarification'
