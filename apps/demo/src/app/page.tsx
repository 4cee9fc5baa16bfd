import { fallback } from '../model'
import { Shell } from '../shell/Shell'

// Rendered on request, so that the variables are read when the server runs and not when it is built.
export const dynamic = 'force-dynamic'

export default function Page() {
  return <Shell fallback={fallback} modelsUrl={process.env.EMBEDDING_MODELS_URL || undefined} />
}
