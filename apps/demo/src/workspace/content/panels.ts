import type { Item } from '../types'

export const panels: Omit<Item, 'kind'>[] = [
  {
    id: 'links-d',
    title: 'Links Panel D',
    topic: 'Design',
    cues: ['designers', 'artists', 'visuals', 'mockups'],
    summary: 'Shortcuts for the design team.',
    sections: [{ heading: 'Links', links: ['launch-plan', 'launch-draft', 'workspace-note', 'roadmap'] }],
  },
  {
    id: 'links-e',
    title: 'Links Panel E',
    topic: 'Engineering',
    cues: ['programmers', 'developers', 'engineers', 'software'],
    summary: 'Shortcuts for the engineering team.',
    sections: [{ heading: 'Links', links: ['pre-launch', 'roadmap', 'sample2', 'budget-draft'] }],
  },
  {
    id: 'account-settings',
    title: 'Account settings',
    topic: 'Security',
    cues: ['password', 'login', 'billing', 'payment'],
    summary: 'Sign-in and billing for this account.',
    sections: [{ heading: 'Current values', facts: { 'Sign-in': 'Passkey', Devices: 'Two', Billing: 'Yearly' } }],
  },
  {
    id: 'notification-settings',
    title: 'Notification settings',
    topic: 'Email',
    cues: ['alerts', 'reminders', 'messages', 'spam'],
    summary: 'When this app gets in touch.',
    sections: [
      {
        heading: 'Current values',
        facts: { Mentions: 'At once', Digest: 'Fridays', 'Quiet hours': '19:00 to 08:00' },
      },
    ],
  },
  {
    id: 'profile',
    title: 'Profile',
    topic: 'You',
    cues: ['my name', 'avatar', 'time zone'],
    summary: 'How you appear to others.',
    sections: [{ heading: 'Details', facts: { Name: 'Demo user', Role: 'Editor', 'Time zone': 'UTC' } }],
  },
]
