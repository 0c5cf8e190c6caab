import { trpcClient } from './clients'

export const WET_CUPPING = 'Wet Cupping (Hijama)'

/** Opens a form and answers No, but Yes to the questions that match `yesTo`. */
export async function answerForm(url, token, { yesTo = undefined, ...more } = {}) {
  const { screening } = trpcClient(url)
  const { version, questions } = await screening.form.query({ token })
  const answers = questions.map((question) => !!yesTo?.test(question))
  return screening.answer.mutate({ token, version, answers, agreed: true, ...more })
}
