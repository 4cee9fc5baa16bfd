import 'clarify-kit/styles.css'
import type { Metadata } from 'next'
import { connection } from 'next/server'
import type { ReactNode } from 'react'
import { modelName } from '../model'
import { Hint } from './Hint'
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
          <Hint modelName={modelName} />
        </header>
        {children}
      </body>
    </html>
  )
}
