import { createClarificationHandler } from 'clarify-kit/server'
import { fallback, logError, model } from '../../../model'

const LOOPBACK = /^(localhost|(::ffff:)?127\.0\.0\.1|\[?::1\]?)(:\d+)?$/

/**
 * The demo has no accounts, and `npm start` listens on localhost alone. This keeps a copy behind a proxy or on a
 * hosting service from spending your key. Headers can be forged, so a real app checks its own session here.
 */
const isFromThisMachine = ({ headers }: Request) =>
  ['host', 'x-forwarded-for'].every((name) => LOOPBACK.test(headers.get(name) ?? ''))

export const POST = createClarificationHandler({
  model,
  enabled: fallback.enabled,
  authorize: isFromThisMachine,
  onError: logError,
})
