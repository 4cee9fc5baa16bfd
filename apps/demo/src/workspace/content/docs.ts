import type { Item } from '../types'
import { trips } from './trips'

export const docs: Omit<Item, 'kind'>[] = [
  {
    id: 'workspace-doc',
    title: 'Workspace',
    topic: 'Guide',
    cues: ['manual', 'handbook', 'instructions', 'permissions', 'roles'],
    summary: 'How a workspace is organised, and who can change what.',
    sections: [
      {
        heading: 'What goes where',
        text: 'A workspace gathers the pages of one team. Decisions go in docs, rough thinking goes in notes, and panels keep the links that the team uses every day.',
      },
      {
        heading: 'Roles',
        facts: { Owner: 'Invites members and sets billing', Editor: 'Writes and deletes pages', Guest: 'Reads only' },
      },
    ],
  },
  {
    id: 'roadmap',
    title: 'Roadmap',
    topic: 'Planning',
    cues: ['future', 'features', 'quarters', 'goals', 'timeline'],
    summary: 'What the trail app ships in each quarter.',
    sections: [
      {
        heading: 'Goal',
        text: 'A hiker can plan a route at home and follow it for three days with no signal.',
      },
      {
        heading: 'By quarter',
        facts: { Q1: 'Offline maps', Q2: 'Shared routes', Q3: 'Weather along the way', Q4: 'Watch app' },
      },
    ],
  },
  {
    id: 'launch-plan',
    title: 'Launch plan',
    topic: 'Marketing',
    cues: ['rollout', 'release', 'schedule', 'promotion'],
    summary: 'The week in which offline maps reach everyone.',
    sections: [
      {
        heading: 'Schedule',
        facts: { Monday: 'Roll out to one user in ten', Wednesday: 'Roll out to all', Thursday: 'Send the newsletter' },
      },
      { heading: 'See also', links: ['pre-launch', 'launch-draft'] },
    ],
  },
  {
    id: 'pre-launch',
    title: 'Pre-launch checklist',
    topic: 'Quality',
    cues: ['checks', 'todo', 'tasks', 'bugs'],
    summary: 'What must be true before a release goes out.',
    sections: [
      {
        heading: 'Checks',
        points: [
          'A region downloads on a slow connection, and resumes after a drop.',
          'A full day of tracking uses under a third of the battery.',
          'Store screenshots match the release.',
        ],
      },
    ],
  },
  {
    id: 'logbook',
    title: 'Logbook',
    topic: 'Testing',
    cues: ['diary', 'journal', 'outings'],
    summary: 'One test of the app for each day.',
    sections: [{ heading: 'Trips', links: trips.map(({ id }) => id) }],
  },
]
