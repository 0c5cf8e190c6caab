import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const benefits: PageSeed = {
  key: 'benefits',
  seoTitle: 'Benefits of Hijama Therapy',
  seoDescription:
    'Why people choose cupping, what the Unani tradition and modern research each say about it, and who should not have it.',
  service: 'cupping',
  benefits: {
    hero: {
      title: 'Benefits of Hijama Therapy',
      intro:
        'Why people choose cupping, what the Unani tradition and modern research each say about it, and who should not have it.',
    },
    reasons: {
      eyebrow: 'Why people come',
      title: 'What they look for in the cups',
      points: withIds([
        {
          title: 'Tired backs and necks',
          text: 'People who sit, drive or lift all day often come with an aching back or a stiff neck. The doctor first looks for a cause that needs other care, and only then decides whether cups have a part to play.',
          summary: 'Long hours at a desk or in traffic are a common reason to ask about cupping.',
        },
        {
          title: 'Tight muscles',
          text: 'Suction raises the skin and the layers beneath it, where a massage would press them. With a little oil the cup can glide along a muscle, which many people find easier to bear than deep pressure.',
          summary: 'A massage presses down. A cup lifts, and gives the muscle a different stretch.',
        },
        {
          title: 'Warmth and blood flow',
          text: 'The small vessels under a cup widen and fill, so the spot turns warm and red. Unani physicians call this imala, drawing towards the surface, and choose the place of each cup with it in mind.',
          summary: 'Blood gathers under the cup. That is the warmth you feel and the mark you see.',
        },
        {
          title: 'Rest after sport',
          text: 'Players often pair dry cupping with a sports massage between spells of hard training. A fresh injury is different: swelling, or a limb that will not take your weight, should be examined first.',
          summary: 'Runners, lifters and weekend cricketers make it a part of their rest days.',
        },
        {
          title: 'Cleansing, the Unani way',
          text: 'Unani medicine understands health as a balance of four humours, and counts wet cupping among its ways of tanqiya, or clearing an excess. This is the tradition’s own account, and not a finding of laboratory science.',
          summary: 'The tradition holds that wet cupping draws off matter the body has no use for.',
        },
        {
          title: 'A quiet hour',
          text: 'Once the cups are on there is nothing to do but breathe. For many people that pause is half the reason to return, and we suggest keeping the rest of the day light so that it lasts.',
          summary: 'You lie still and warm, with the phone put away. Some people doze off.',
        },
        {
          title: 'Keeping a Sunnah',
          text: 'The 17th, 19th and 21st of the lunar month are the customary days, so book ahead if you wish to keep them. People of every faith, and of none, are equally welcome on any day we are open.',
          summary: 'For many Muslim families Hijama is an act of faith as well as of care.',
        },
        {
          title: 'Nothing to swallow',
          text: 'Cupping itself involves no medicine. What you already take still matters, blood thinners above all, so bring your prescriptions with you and carry on with them as your own doctor has advised.',
          summary:
            'Cupping works from the outside, and adds no tablet to the ones you already take.',
        },
      ]),
    },
    evidence: {
      eyebrow: 'An honest account',
      title: 'What is known, and what is not',
      points: withIds([
        {
          title: 'What the tradition holds',
          text: 'Unani physicians have used cups for many centuries, to draw matter away from a troubled part or out of the body. Their books are just as clear about who should be left alone.',
        },
        {
          title: 'What research has found',
          text: 'Some trials report short-term easing of back and neck pain. Most of them are small or of low quality, and for other complaints there is too little evidence to say.',
        },
        {
          title: 'What can go wrong',
          text: 'Round marks and a day or two of soreness are usual. Some people feel faint. Blisters, small scars and infection are less common, and frequent wet cupping can lead to anaemia.',
        },
      ]),
    },
    cautions: {
      eyebrow: 'Your safety',
      title: 'Hijama is not for everyone',
      intro:
        'It does not replace your own doctor’s treatment. Keep taking what has been prescribed.',
      avoid: lines(
        'You are pregnant',
        'You have a bleeding disorder or take blood thinners',
        'You are very anaemic, frail or running a fever',
        'The skin there is broken, burnt or infected',
      ),
      mention: lines(
        'You have a long-term illness or an implanted device',
        'Your wounds heal slowly or leave raised scars',
        'You have lately had surgery or given blood',
        'You are fasting, or faint at the sight of blood',
      ),
    },
    closing: { title: 'Ask whether it suits you' },
  },
}
