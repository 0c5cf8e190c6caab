import { nameWords } from '@/domain/patients/name'

const POLITE = 'please pls plz kindly thanks thank you sir madam maam ji now ok'.split(' ')
/** "Stop sending me these messages" is a Stop. "Should I stop my tablets?" is a question. */
const ABOUT_MESSAGES =
  'all any anymore more further the this these your it me to my number sending send messaging message messages msg msgs texting whatsapp reminder reminders promotions'.split(
    ' ',
  )
const STOP =
  /^(stop+|stopall|unsubscribe|opt ?out|ba?ndh? ?kar(o|e|en|do| do|iye)|nill?isi|स्टॉप|बंद( करो| करें| कर दो| कीजिए)?|بند( کرو| کریں| کر دو)?|ನಿಲ್ಲಿಸಿ|ಸ್ಟಾಪ್)$/u
const START = /^(start|unstop|resume|subscribe)$/

/** Whether a typed reply asks for the messages to stop, or to start again. */
export function choiceIn(reply: string) {
  const words = nameWords(reply).filter((word) => !POLITE.includes(word))
  const rest = [...new Set(words.filter((word) => !ABOUT_MESSAGES.includes(word)))].join(' ')
  if (/^(do not|don t|dont|no)$/.test(rest))
    return words.some((word) => /^(messag|msg|text|whatsapp)/.test(word)) ? 'stop' : null
  if (STOP.test(rest)) return 'stop'
  return START.test(rest) ? 'start' : null
}
