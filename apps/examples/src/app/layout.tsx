import 'clarify-kit/styles.css'
import type { Metadata } from 'next'
import { connection } from 'next/server'
import type { ReactNode } from 'react'
import { modelName } from '../model'
import { Nav } from './Nav'
import './styles.css'

export const metadata: Metadata = { title: 'clarify-kit examples', icons: 'data:,' }

export default async function Layout({ children }: { children: ReactNode }) {
  await connection() // `.env` is read when the server starts, not when it is built
  return (
    <html lang="en">
      <body>
        <header>
          <h1>clarify-kit examples</h1>
          <Nav />
          <p>
            {modelName ? `Model: ${modelName}.` : 'A scripted model answers; name a real one in .env.'} Ask to book a
            room, then click, or type “hmm”, “second”, “the one by the kitchen” or something else.
          </p>
        </header>
        {children}
      </body>
    </html>
  )
}
