/** The manual's Markdown, by its path from the repository's root. */
export type Pages = Record<string, string>

const slugOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

/** The id of the Storybook page that shows a whole file, which is titled by the file's first heading. */
export const storyIdOf = (markdown: string) => `manual-${slugOf(markdown.slice(2, markdown.indexOf('\n')))}`

/** The text under a heading, up to the next one. */
export function sectionOf(markdown: string, heading: string) {
  const section = markdown.split(/^##+ /m).find((text) => text.startsWith(`${heading}\n`))
  if (!section) throw new Error(`The page has no section "${heading}".`)
  return section.slice(heading.length)
}

/** Points links at Storybook's pages and pictures. A source file is not served here, so its path is shown. */
export function withStoryLinks(markdown: string, path: string, pages: Pages, pictures: Pages) {
  return markdown.replace(/\[([^\]]+)\]\((?!https?:)([^)]+)\)/g, (_, text: string, target: string) => {
    const { pathname, hash } = new URL(target, `file:///${path}`)
    const file = pathname.slice(1)
    if (pictures[file]) return `[${text}](${pictures[file]})`
    if (pages[file]) return `[${text}](?path=/docs/${storyIdOf(pages[file])}--docs${hash})`
    return file.endsWith(text) ? `\`${file}\`` : `${text} (\`${file}\`)`
  })
}
