import { Redis } from 'ioredis'
import { RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible'

/** A `rateLimit` hook that gives each person 20 calls a minute, across every instance on this Redis. */
export function sharedLimit(redisUrl: string, userIdOf: (request: Request) => string | Promise<string>) {
  // With Redis down, a call fails at once and the model is not called.
  const storeClient = new Redis(redisUrl, { maxRetriesPerRequest: 0 })
  storeClient.on('error', (error) => console.error(`Redis: ${error.message}`))
  const limiter = new RateLimiterRedis({ storeClient, keyPrefix: 'clarify', points: 20, duration: 60 })

  return async (request: Request) => {
    try {
      await limiter.consume(await userIdOf(request))
      return true
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal
      return { allowed: false, retryAfterSeconds: refusal.msBeforeNext / 1000 }
    }
  }
}
