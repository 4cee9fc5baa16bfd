/**
 * Whether a browser sent this request from a page of another origin. A page cannot set any header read here without
 * a preflight, which the route never grants. Other clients can, so only `authorize` keeps them out.
 */
export function isForeign({ headers, url }: Request, allowedOrigins: readonly string[]): boolean {
  const origin = headers.get('origin')
  if (origin && allowedOrigins.includes(origin)) return false

  // The browser's own verdict holds whatever a proxy did to the host. It is not sent over plain HTTP.
  const site = headers.get('sec-fetch-site')
  if (site) return site !== 'same-origin' && site !== 'none'
  if (!origin) return false

  const hosts = [
    firstOf(headers.get('x-forwarded-host')),
    /(?:^|[;,\s])host="?([^";,]+)/i.exec(headers.get('forwarded') ?? '')?.[1],
    headers.get('host'),
    new URL(url).host,
  ]
  const port = firstOf(headers.get('x-forwarded-port'))
  const withPort = port ? hosts.map((host) => host && `${host.replace(/:\d+$/, '')}:${port}`) : []
  return ![...hosts, ...withPort].some((host) => host && isAt(origin, host))
}

/** Each proxy adds to the header, and the first met the browser. */
const firstOf = (header: string | null) => header?.split(',')[0]?.trim()

/** The scheme is the origin's own, since a proxy that ends TLS changes it. */
function isAt(origin: string, host: string): boolean {
  try {
    const page = new URL(origin)
    return page.host === new URL(`${page.protocol}//${host}`).host
  } catch {
    return false
  }
}

/** An entry of `allowedOrigins` as a browser writes it: in lower case, with no path or default port. */
export function originOf(address: string): string {
  if (!/^[a-z][\w+.-]*:\/\/[^/*]+\/?$/i.test(address)) {
    throw new TypeError(`\`allowedOrigins\` takes origins such as "https://app.example.com", not "${address}".`)
  }
  const { protocol, host } = new URL(address)
  return `${protocol}//${host}`
}
