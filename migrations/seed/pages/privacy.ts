import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const privacy: PageSeed = {
  key: 'privacy',
  seoTitle: 'Privacy Policy',
  seoDescription:
    'What this site collects, who sees it, which cookies it sets, and how to ask for a copy or deletion.',
  privacy: {
    hero: {
      title: 'Privacy Policy',
      intro:
        'What we learn about you through this site, who sees it, how long we keep it and how to have it removed.',
    },
    sections: withIds([
      {
        id: 'collected',
        title: 'Information we collect',
        text: lines(
          '- When you book: your name, phone number, e-mail address if you have one, service, date and time, any notes you write, and the amount and reference numbers of any payment.',
          '- When you submit the booking form but do not finish booking: the same details, with the reason it stopped, your IP address and the kind of browser you used.',
          '- As a patient: a record with your name, contacts, age, sex and anything that our staff must be warned of. With it we keep your health forms and consents, the practitioner’s notes, any photos or reports, and your bills.',
          '- When you join a wait-list: your name, phone number, e-mail address if you give one, service, days and choice of practitioner. The entry is deleted when you leave the list, or after its last day.',
          '- When you write to us: your name, e-mail address, subject and message.',
          '- If you agree to WhatsApp messages: the words that you agreed to and when, whether each message was delivered and read, and any reply that you send.',
          '- If you choose to sign in to see your appointments: your e-mail address.',
          '- With a booking: how you found us. That is the kind of page you first opened (never which one), the site that linked to it, and any campaign tags or Google click number in that link. If we remove your details, only the kind of page and the name of the source stay.',
          '- To stop misuse, we briefly count the requests that come from each IP address.',
          '{ifFee} You give your card, UPI or bank details to Razorpay. We never see your full card number, PIN or password.',
          '{ifNoFee} This site asks for no card, UPI or bank details: you pay at the centre.',
        ),
      },
      {
        id: 'use',
        title: 'How we use it',
        text: 'We use your details to arrange your visit, call you to reconfirm, send confirmations and reminders, treat you safely, issue bills, make refunds and answer your messages. After a visit we may send a link to its aftercare, ask for a review once a year at most and, if you agreed, remind you once to come again. We follow up an unfinished booking only if you ticked the box that allows it. We do not sell your details.',
      },
      {
        id: 'others',
        title: 'Other companies',
        text: lines(
          '- {ifFee} Razorpay takes payments and makes refunds. It receives your name, e-mail address, phone number and the amount.',
          '- {ifNoFee} Razorpay receives nothing when you book. It makes the refund of any earlier online payment.',
          '- The companies that host this site and carry our e-mail handle your details on our behalf.',
          '- Meta carries the WhatsApp messages that we send, and so receives your name, phone number and the message. None names a treatment or a condition. Automatic ones go only if you agreed: reply Stop, or tell us, and they end.',
          '- Otherwise YouTube, Google Maps and WhatsApp are contacted only when you ask for a video, the map or a chat. Their own policies then apply.',
          '- If we are advertising with Google Ads, its tag loads on the confirmation screen and nowhere else. It tells Google that a booking was made, with a payment or booking number and, if you came from our advert, the number that Google gave that click, but not your name, service or notes.',
          'We also disclose information where the law requires it.',
        ),
      },
      {
        id: 'cookies',
        title: 'Cookies',
        text: lines(
          'Reading this site sets no cookies. Booking and signing in set the following, which scripts on a page cannot read:',
          '- One for an unfinished booking, for 5 days, so that you can see what became of it and do not make it twice.',
          '- One for your last few bookings, for 30 days, so that their confirmations open again. Signing out removes both.',
          '- Those that keep you signed in, only if you choose to sign in.',
          'Your browser also keeps a note of how you found us. It is sent to us only if you start a booking within 30 days, and clearing this site’s data removes it.',
          '{ifFee} Razorpay, YouTube and Google may set cookies of their own when they load, as described above.',
          '{ifNoFee} YouTube and Google may set cookies of their own when they load, as described above.',
        ),
      },
      {
        id: 'security',
        title: 'Security',
        text: lines(
          'Your details travel over an encrypted connection. Only approved staff whose work needs them can see them, and changes to bookings are logged. Notes, photos, reports and your answers to health forms are seen only by our practitioners and the clinic’s owner, and each opening is logged.',
          'Anyone who has the link in your confirmation can open that booking, and anyone who can read your e-mail can sign in and see the bookings made with that address. Please keep both safe.',
        ),
      },
      {
        id: 'retention',
        title: 'How long we keep it',
        text: lines(
          'Unfinished bookings are deleted after {keepUnfinished}, contact messages and WhatsApp replies after {keepMessages}, and our record of the messages we send after {keepMail}. Your patient record and appointments stay until you ask us to erase them.',
          'Even then, the law has us keep some things. Clinical records (notes, photos, reports and health forms) stay under your name for {keepClinical} after the last one, and are then deleted. Bills stay as they were issued. The amounts paid and refunded stay in our accounts, without your name.',
          'What we delete stays in our backups for about {backupDays} days more. We open those only to recover from a failure.',
        ),
      },
    ]),
    contact: {
      title: 'Your rights',
      intro:
        'You may ask for a copy of what we hold about you, have it corrected or deleted, or withdraw your consent to a follow-up or to WhatsApp messages. Send your request or complaint by e-mail, or through the Contact page. You can also call us or ask at the desk. We will first check that it comes from you. If your family shares a phone, each person’s request covers only their own records.',
    },
  },
}
