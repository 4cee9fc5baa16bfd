import { fork } from 'node:child_process'
import { once } from 'node:events'

/** Runs the route in a process of its own, which ends with this one. */
export async function startInstance(settings) {
  const child = fork(new URL('instance.js', import.meta.url), [JSON.stringify(settings)], { execArgv: ['--expose-gc'] })
  const exited = once(child, 'exit').then(() => Promise.reject(new Error('The route ended. Is clarify-kit built?')))
  const nextMessage = async () => (await Promise.race([once(child, 'message'), exited]))[0]
  const port = await nextMessage()
  return {
    url: `http://127.0.0.1:${port}`,
    /** Its heap after a full collection, and its CPU time before and after that collection. */
    measure() {
      child.send('measure')
      return nextMessage()
    },
    stop: () => child.kill(),
  }
}
