export const CHAT_MESSAGE =
  'Hello, I would like to know about your pain management service. Please call me to fix an appointment.'
