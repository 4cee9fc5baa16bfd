// A Markdown parser takes the marks of `src/__init__.py` and `*.test.*` for emphasis, and its time grows with the
// square of the marks that never close. So inline markup is read here: it wraps whole words, and has a longest span.

/** A stretch of text without its markup. */
interface Span {
  text: string
  isBold?: boolean
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' }

const MARKUP = new RegExp(
  [
    /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>[^]{1,400}?)(?<!`)\k<ticks>(?!`)/u,
    /!?\[(?<link>[^[\]]{0,400})\]\((?:[^()]|\([^()]*\)){0,400}\)/u,
    /<(?<address>https?:[^\s<>]+)>/u,
    // A Windows path, a Python name or a glob.
    /(?<literal>(?:\b[A-Za-z]:\\|\\\\(?=\w))\S*|\b__[a-z\d]+__\b|\*\*\/\S{0,400}\*(?<=\/\*{1,2}))/u,
    /\\(?<escaped>[!-/:-@[-`{-~\n])/u,
    /&(?<entity>amp|lt|gt|quot|#39|nbsp);/u,
    /(?<![\w/\\*])(?<stars>\*{2,3})(?![\s*])(?<strong>[^]{1,400}?)(?<!\s)\k<stars>(?!\*)/u,
    /(?<![\w/\\.*~-])(?<mark>\*|_{1,2}|~~)(?![\s*_./])(?<stressed>[^]{1,400}?)(?<![\s*_])\k<mark>(?![\w/*]|\.\w)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
)

export function spansOf(markdown: string): Span[] {
  const spans: Span[] = []
  let end = 0
  for (const match of markdown.matchAll(MARKUP)) {
    const { code, link, address, literal, escaped, entity, strong, mark, stressed } = match.groups!
    const wrapped = link ?? strong ?? stressed
    const text = wrapped === undefined ? (code ?? address ?? literal ?? escaped ?? ENTITIES[entity!]!) : plain(wrapped)
    spans.push({ text: markdown.slice(end, match.index) }, { text, isBold: !!strong || mark === '__' })
    end = match.index + match[0].length
  }
  return [...spans, { text: markdown.slice(end) }]
}

export const plain = (markdown: string): string =>
  spansOf(markdown)
    .map(({ text }) => text)
    .join('')

/** Without the marks of inline code and emphasis. All else stays as written, such as a link's address. */
export const unmarked = (markdown: string): string =>
  markdown.replace(MARKUP, (whole: string, ...parts: unknown[]) => {
    const { code, strong, mark, stressed } = parts.at(-1) as Record<string, string | undefined>
    const wrapped = strong ?? (mark === '~~' ? undefined : stressed)
    return code?.trim() ? code : wrapped ? unmarked(wrapped) : whole
  })
