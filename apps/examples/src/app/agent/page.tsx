'use client'

import dynamic from 'next/dynamic'

// The chat starts from what the tab has saved, which the server cannot know.
const AgentChat = dynamic(() => import('./AgentChat').then((module) => module.AgentChat), { ssr: false })

export default function Page() {
  return <AgentChat />
}
