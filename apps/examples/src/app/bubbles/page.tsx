'use client'

import { BubbleChat } from './BubbleChat'

export default function Page() {
  return (
    <main className="bubbles">
      <BubbleChat />
    </main>
  )
}
