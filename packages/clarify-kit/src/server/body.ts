import { Refusal } from './refusal'

const MAX_BODY_BYTES = 256 * 1024

const tooLarge = () => new Refusal(413, 'too_large', 'The body is over 256 KiB.')

/** The request's JSON. Reading stops at the limit, whatever `Content-Length` said. */
export async function readJson({ headers, body }: Request): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) {
    throw new Refusal(415, 'unsupported_media_type', 'Send application/json.')
  }
  if (Number(headers.get('content-length')) > MAX_BODY_BYTES) throw tooLarge()
  const text = body ? await readText(body.getReader()) : ''
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not valid JSON.')
  }
}

async function readText(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, 'bad_json', 'The body broke off.')
    })
    if (done) return text + decoder.decode()
    size += value.byteLength
    if (size > MAX_BODY_BYTES) {
      // Not `cancel`: on Node that destroys the socket, and the client would never see the 413.
      reader.releaseLock()
      throw tooLarge()
    }
    text += decoder.decode(value, { stream: true })
  }
}
