import type { Case } from '../cases/format'
import { measure, type Result } from '../measure'
import type { Peer } from './peers'

/** A setting that hardly picks makes no wrong pick either, so it must reach this share of the peer's most picks. */
const STILL_PICKS = 0.1

const picksOf = ({ tallies }: Result) => (tallies.picks ?? tallies.typos ?? tallies.indirect)?.count ?? 0
const wrongPicksOf = ({ tallies }: Result) => tallies.wrongPicks?.count ?? 0
const byMostPicks = (a: Result, b: Result) => picksOf(b) - picksOf(a)
const byFewestWrong = (a: Result, b: Result) => wrongPicksOf(a) - wrongPicksOf(b)

/** Of results named after their settings, the careful one and the eager one; or one that is both. */
export function bestSettings(peerName: string, results: Result[]): Result[] {
  const [eager] = results.toSorted((a, b) => byMostPicks(a, b) || byFewestWrong(a, b))
  if (!eager?.tallies.wrongPicks) return []
  const [careful = eager] = results
    .filter((result) => picksOf(result) >= STILL_PICKS * picksOf(eager))
    .sort((a, b) => byFewestWrong(a, b) || byMostPicks(a, b))

  const column = (name: string, result: Result) => ({ ...result, name, setting: result.name })
  if (careful === eager) return [column(peerName, eager)]
  return [column(`${peerName}, careful`, careful), column(`${peerName}, eager`, eager)]
}

/** The settings are chosen on the very cases that they are scored on, which can only flatter a peer. */
export async function measurePeers(peers: Peer[], cases: Case[]): Promise<Result[]> {
  const columns: Result[] = []
  for (const { name, settings } of peers) {
    const results = await Promise.all(settings.map((setting) => measure(setting, cases)))
    columns.push(...bestSettings(name, results))
  }
  return columns
}
