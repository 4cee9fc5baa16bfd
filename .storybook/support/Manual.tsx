import { Markdown } from '@storybook/addon-docs/blocks'
import type { ComponentProps } from 'react'
import { sectionOf, withStoryLinks, type Pages } from './manual-text'
import { Source } from './Source'

type Language = ComponentProps<typeof Source>['language']

const fromRoot = (files: Pages) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.replace('../../', ''), text]))

const pages = fromRoot(
  import.meta.glob<string>(['../../*.md', '../../docs/*.md'], { query: '?raw', import: 'default', eager: true }),
)
const pictures = fromRoot(
  import.meta.glob<string>('../../docs/**/*.{png,svg}', { query: '?url&no-inline', import: 'default', eager: true }),
)

/** Shows a page of the manual, or one section of it, so that Storybook retypes nothing. */
export function Manual({ page, section }: { page: string; section?: string }) {
  const markdown = pages[page]
  if (!markdown) throw new Error(`The manual has no page ${page}.`)

  const text = (section ? sectionOf(markdown, section) : markdown).replace(/^<!--.*-->$/gm, '')
  // Markdown's own code blocks stay white on a dark page.
  return text.split(/^(```\w+\n.*?)\n```$/ms).map((piece, index) => {
    const [, language, code] = /^```(\w+)\n(.*)/s.exec(piece) ?? []
    return code ? (
      <Source key={index} language={language as Language} code={code} />
    ) : (
      <Markdown key={index} className="manual" options={{ forceWrapper: true }}>
        {withStoryLinks(piece, page, pages, pictures)}
      </Markdown>
    )
  })
}
