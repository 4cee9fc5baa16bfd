import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const NOT_PROSE = [/^```.*?^```/gms, /<!--.*?-->/gs, /^import .* from '.*'$/gm, /^<[A-Z].*\/>$/gm]

/** The words outside code blocks. Headings, table cells and inline code count; a bare `|` or `-` does not. */
export function countWords(markdown) {
  const prose = NOT_PROSE.reduce((text, pattern) => text.replace(pattern, ''), markdown)
  return prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length
}

/** Every page of the manual in a checkout, with its count. */
export function countManual(root) {
  const pagesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`)
  return ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...pagesIn('docs'), ...pagesIn('.storybook/pages')]
    .filter((page) => /\.mdx?$/.test(page))
    .map((page) => ({ page, words: countWords(readFileSync(join(root, page), 'utf8')) }))
}
