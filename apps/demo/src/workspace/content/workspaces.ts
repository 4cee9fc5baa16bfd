import type { Item } from '../types'

export const workspaces: Omit<Item, 'kind'>[] = [
  {
    id: 'workspace-2',
    title: 'Workspace 2',
    topic: 'Product',
    cues: ['managers', 'releases', 'features'],
    summary: 'Where the product team plans releases.',
    sections: [{ heading: 'Pages', links: ['roadmap', 'launch-plan', 'pre-launch', 'links-d'] }],
  },
  {
    id: 'workspace-6',
    title: 'Workspace 6',
    topic: 'Research',
    cues: ['scientists', 'experiments', 'studies'],
    summary: 'Where the research team keeps its field tests.',
    sections: [{ heading: 'Pages', links: ['sample1', 'sample2', 'sample3', 'links-e'] }],
  },
]
