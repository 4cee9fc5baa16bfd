import { fork } from 'node:child_process'
import { once } from 'node:events'

export interface InstanceSettings {
  providerUrl: string
  redisUrl?: string
}

/** An instance's heap after a full collection, and its CPU time before and after that collection. */
export interface Usage {
  heapBytes: number
  cpuMsBefore: number
  cpuMsAfter: number
}

/** Runs the route in a process of its own, which ends with this one. */
export async function startInstance(settings: InstanceSettings) {
  const execArgv = [...process.execArgv, '--expose-gc']
  const child = fork(new URL('instance.ts', import.meta.url), [JSON.stringify(settings)], { execArgv })
  const exited = once(child, 'exit').then(() => Promise.reject(new Error('The route ended. Is clarify-kit built?')))
  const nextMessage = async () => (await Promise.race([once(child, 'message'), exited]))[0]
  const port = await nextMessage()
  return {
    url: `http://127.0.0.1:${port}`,
    measure(): Promise<Usage> {
      child.send('measure')
      return nextMessage()
    },
    stop: () => child.kill(),
  }
}
