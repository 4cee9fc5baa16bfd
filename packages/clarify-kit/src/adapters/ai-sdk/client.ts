'use client'

export { useChatClarification, type ChatClarification } from './useChatClarification'
