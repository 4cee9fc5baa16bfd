import type { Item } from '../types'

export const notes: Omit<Item, 'kind'>[] = [
  {
    id: 'workspace-note',
    title: 'Workspace',
    topic: 'Ideas',
    cues: ['office', 'studio', 'furniture', 'desks', 'brainstorm'],
    summary: 'Ideas for rearranging the studio.',
    sections: [
      {
        heading: 'To try',
        points: ['Move the desks to the window side.', 'Hang the big map by the door.', 'Add a shelf for test phones.'],
      },
    ],
  },
  {
    id: 'budget-draft',
    title: 'Budget draft',
    topic: 'Finance',
    cues: ['money', 'costs', 'spending', 'expenses'],
    summary: 'Rough monthly costs for next year.',
    sections: [{ heading: 'Per month', facts: { 'Map tiles': '$1,800', Hosting: '$950', 'Field trips': '$600' } }],
  },
  {
    id: 'launch-draft',
    title: 'Launch draft',
    topic: 'Newsletter',
    cues: ['announcement', 'press', 'blog post'],
    summary: 'A first pass at the announcement.',
    sections: [
      {
        heading: 'Opening lines',
        text: 'The best trails start where the signal ends. From today, your maps come with you.',
      },
    ],
  },
  {
    id: 'sample1',
    title: 'sample1',
    topic: 'Coast',
    cues: ['cliffs', 'sea', 'shore'],
    summary: 'A test track recorded along the cliffs.',
    sections: [{ heading: 'Track', facts: { Distance: '11.2 km', Climb: '240 m', 'Position error': '3 m' } }],
  },
  {
    id: 'sample2',
    title: 'sample2',
    topic: 'Forest',
    cues: ['woods', 'trees'],
    summary: 'A test track recorded under thick trees.',
    sections: [{ heading: 'Track', facts: { Distance: '7.8 km', Climb: '410 m', 'Position error': '14 m' } }],
  },
  {
    id: 'sample3',
    title: 'sample3',
    topic: 'Ridge',
    cues: ['mountain', 'summit', 'peak'],
    summary: 'A test track recorded above the tree line.',
    sections: [{ heading: 'Track', facts: { Distance: '15.5 km', Climb: '1,120 m', 'Position error': '2 m' } }],
  },
]
