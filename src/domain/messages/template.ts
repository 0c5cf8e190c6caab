/** A WhatsApp message as Meta approves it. The desk sends the same words by hand. */
export interface Template {
  /** Its name in the clinic's Meta account. Changed words need a new approval. */
  name: string
  category: 'UTILITY' | 'MARKETING'
  /** Follows the greeting. Each `{blank}` is filled when the message is sent. */
  text: string
  /** A value for each blank, which Meta asks to see. */
  example: Record<string, string>
  /** Adds "I am coming" and "Move or cancel". */
  visitButtons?: boolean
}

const BLANK = /\{(\w+)\}/g

export const blanksIn = (text: string) => [...text.matchAll(BLANK)].map(([, name = '']) => name)

export const fillBlanks = (text: string, values: Record<string, string>) =>
  text.replace(BLANK, (_blank, name: string) => values[name] ?? '')
