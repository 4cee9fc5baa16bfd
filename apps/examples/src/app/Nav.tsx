'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'

const pages = {
  '/ai-sdk': 'AI SDK',
  '/assistant-ui': 'assistant-ui',
  '/agent': 'Agent',
  '/bubbles': 'Own bubbles',
  '/support': 'Support',
}

export function Nav() {
  const here = usePathname()
  return (
    <nav>
      {Object.entries(pages).map(([href, name]) => (
        <Link key={href} href={href} aria-current={href === here ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  )
}
