import { withDeadline } from '../protocol/deadline'
import { MAX_BODY_BYTES } from '../protocol/limits'
import { isTimeout, Refusal } from './refusal'

/** The rest of the body is still on the socket, where it would be taken for the next request. */
const CLOSE = { connection: 'close' }

const tooLarge = () => new Refusal(413, 'too_large', 'The body is over 256 KiB.', CLOSE)

/** The request's JSON. Reading stops at the limit, whatever `Content-Length` said, and after `timeoutMs`. */
export async function readJson(request: Request, timeoutMs: number): Promise<unknown> {
  const { headers } = request
  if (!/^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) {
    throw new Refusal(415, 'unsupported_media_type', 'Send application/json.')
  }
  if (Number(headers.get('content-length')) > MAX_BODY_BYTES) throw tooLarge()
  // Not before: a Node server no longer drains a body that has been touched.
  const { body } = request
  const text = body ? await readInTime(body.getReader(), timeoutMs) : ''
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not valid JSON.')
  }
}

async function readInTime(reader: ReadableStreamDefaultReader<Uint8Array>, timeoutMs: number): Promise<string> {
  try {
    return await withDeadline(() => readText(reader), timeoutMs)
  } catch (error) {
    if (error instanceof Refusal) throw error
    if (isTimeout(error)) throw new Refusal(408, 'body_timeout', 'The body took too long to arrive.', CLOSE)
    throw new Refusal(400, 'bad_json', 'The body broke off.')
  } finally {
    // Not `cancel`: on Node that destroys the socket, and the client would never see the refusal.
    reader.releaseLock()
  }
}

async function readText(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (;;) {
    const { done, value } = await reader.read()
    if (done) return text + decoder.decode()
    size += value.byteLength
    if (size > MAX_BODY_BYTES) throw tooLarge()
    text += decoder.decode(value, { stream: true })
  }
}
