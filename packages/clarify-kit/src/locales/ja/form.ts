import { phrases } from '../phrases'
import type { FormWords } from '../types'

export const formWords: FormWords = {
  skip: phrases(
    'スキップ, パス, 飛ばして, 飛ばす, 飛ばします, とばして, 次, 次へ, 空欄, 未回答, 該当なし, ノーコメント',
    '答えたくない, 答えたくありません, 回答しません',
  ),
  tell: '回答',
  send: '送信,送って,送る,提出,完了,以上,変更なし',
  change: '変更,変えて,変える,修正,訂正,直して,やっぱり,やはり,戻って,戻る',
  remove: '外して,除いて,抜き',
  keep: 'そのまま,同じ,変更なし',
  question: '質問,問,問目,q,回答',
  previous: '前の質問,前の回答,さっき,元に戻す,元に戻して,取り消し',
  default: '既定,デフォルト,初期値',
  talk: '相談,話し合,選ぶ前に,答える前に',
  with: 'で',
}
