import 'clarify-kit/styles.css'
import './theme.css'
import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'

export const metadata: Metadata = {
  title: 'Fieldbook · clarify-kit demo',
  description: 'A small workspace app whose assistant asks which one you mean, and understands a typed answer.',
}

export const viewport: Viewport = { colorScheme: 'light dark', interactiveWidget: 'resizes-content' }

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}
