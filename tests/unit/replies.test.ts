import { expect, test } from 'vitest'
import { choiceIn } from '@/domain/messages/reply'

test.each([
  ...['Stop', 'STOP.', ' stop 🙏', '"Stop"', 'Please stop!!', 'pls stop sending me these msgs'],
  ...['stop stop', 'Stopp', 'Unsubscribe', 'opt-out', 'Don’t message me', 'No more messages'],
  ...['Stop promotions', 'band karo', 'बंद करो', 'بند کریں', 'ನಿಲ್ಲಿಸಿ', 'ＳＴＯＰ'],
])('%j is a Stop', (reply) => expect(choiceIn(reply)).toBe('stop'))

test.each([
  ...['Should I stop my tablets?', 'The bleeding did not stop', 'Which bus stop?', 'Don’t stop'],
  ...['No', 'Cancel', 'ok thanks', 'When can I start?', ''],
])('%j is for staff to read', (reply) => expect(choiceIn(reply)).toBeNull())
