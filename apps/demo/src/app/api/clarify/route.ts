import { createClarificationHandler } from 'clarify-kit/server'
import { fallback, logError, model } from '../../../model'

export const POST = createClarificationHandler({ model, enabled: fallback.enabled, onError: logError })
