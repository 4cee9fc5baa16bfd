import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked'
import { plain, spansOf } from './inline'

/** A line of a message as it is read, without its markup. */
export interface Line {
  text: string
  /** Where its first bold stretch starts and ends. */
  bold?: [number, number]
  /** Code and quotations are `aside`: they take up room, but nothing in them is offered or asked. */
  kind: 'text' | 'heading' | 'item' | 'rule' | 'aside'
  /** Which top-level block it is in. */
  block: number
  /** What a list item holds under its first line. */
  nested: string[]
}

type Words = Pick<Line, 'text' | 'bold'>

// The lexer's own type allows for extensions, and none is used.
const known = (tokens: Token[] = []) => tokens as MarkedToken[]

function wordsByLine(markdown: string, prefix = ''): Words[] {
  const lines: Words[] = [{ text: prefix }]
  for (const { text, isBold } of spansOf(markdown)) {
    const line = lines.at(-1)!
    const [first = '', ...others] = text.split('\n')
    if (isBold) line.bold ??= [line.text.length, line.text.length + first.length]
    line.text += first
    lines.push(...others.map((text) => ({ text: text.trimStart() })))
  }
  return lines.filter(({ text }) => text.trim())
}

/** The prose of some blocks, a line at a time. */
function proseOf(blocks: Token[]): string[] {
  return known(blocks).flatMap((block) => {
    if (block.type === 'list') return block.items.flatMap(({ tokens }) => proseOf(tokens))
    const isProse = block.type === 'text' || block.type === 'paragraph' || block.type === 'heading'
    return isProse ? wordsByLine(block.text).map(({ text }) => text) : []
  })
}

function linesOfItem({ raw, tokens }: Tokens.ListItem, block: number): Line[] {
  const [opening, ...rest] = known(tokens)
  const number = /^\s*(\d+[.)])/.exec(raw)?.[1]
  const inline = opening && 'text' in opening && opening.type !== 'code' ? opening.text : ''
  const [first = { text: '' }, ...wrapped] = wordsByLine(inline, number ? `${number} ` : '')
  const nested = [...wrapped.map(({ text }) => text), ...proseOf(rest)]
  // To Markdown, a question right under a list is part of the last item. To its writer it is not.
  const trailing = /\n\S.*\?\W*$/.test(raw) ? nested.splice(-1) : []
  return [
    { ...first, kind: 'item', block, nested },
    ...trailing.map((text): Line => ({ text, kind: 'text', block, nested: [] })),
  ]
}

/** A row such as "A | Tailwind | Fast to write" reads as the item "A. Tailwind". */
function lineOfRow(row: Tokens.TableCell[], block: number): Line {
  const [first = '', second = '', ...nested] = row.map(({ text }) => plain(text))
  if (/^(\w+ )?\w\.?$/.test(first)) return { text: `${first.replace('.', '')}. ${second}`, kind: 'item', block, nested }
  return { text: '', kind: 'aside', block, nested: [] }
}

function linesOfBlock(token: MarkedToken, block: number): Line[] {
  const bare = { text: '', block, nested: [] }
  switch (token.type) {
    case 'paragraph':
      return wordsByLine(token.text).map((words) => ({ ...bare, ...words, kind: 'text' }))
    case 'heading':
      return [{ ...bare, text: plain(token.text), kind: 'heading' }]
    case 'list':
      return token.items.flatMap((item) => linesOfItem(item, block))
    case 'table':
      return token.rows.map((row) => lineOfRow(row, block))
    case 'hr':
      return [{ ...bare, kind: 'rule' }]
    default:
      return [{ ...bare, kind: 'aside' }]
  }
}

/** At each line of a list item, the stock one searches all the rest for a heading's underline. */
class BlockTokenizer extends Tokenizer {
  override lheading(source: string) {
    return /^.*\n {0,3}(=+|-+) *(\n|$)/.test(source) ? super.lheading(source) : undefined
  }
}

export function linesOf(markdown: string): Line[] {
  try {
    // Options of its own, so that a host's `marked.use` changes nothing here.
    const blocks = known(
      new Lexer({ gfm: true, tokenizer: new BlockTokenizer() }).blockTokens(markdown.replace(/\r\n?/g, '\n')),
    )
    return blocks.filter(({ type }) => type !== 'space').flatMap(linesOfBlock)
  } catch (error) {
    // Thousands of nested quotations or lists overflow the stack, and are no choice.
    if (error instanceof RangeError) return []
    throw error
  }
}
