import escape from 'escape-html'
import { brandFilePath } from '@/domain/brand/brand'
import { registrationLines, type ClinicView } from '@/domain/clinic'

/** A mail's content. Every string in it is text: this file alone writes markup, and escapes them all. */
export interface Letter {
  subject: string
  heading: string
  paragraphs: string[]
  facts?: Record<string, string>
  action?: { label: string; url: string }
  sections?: { title: string; lines: string[]; link?: { label: string; url: string } }[]
}

export interface RenderedMail {
  subject: string
  html: string
  text: string
}

// Mail programs know neither the site's fonts nor its CSS variables.
const [IVORY, LINE] = ['#faf6ec', '#ddd3bb']
const SERIF = 'font-family:Georgia,serif;font-weight:normal'

const footerOf = (clinic: ClinicView) =>
  [
    clinic.company ? `${clinic.name}, a unit of ${clinic.company}` : clinic.name,
    clinic.address.line,
    clinic.phone?.display ?? '',
    ...registrationLines(clinic),
  ].filter(Boolean)

/** Above the name, which stays as text: many mail programs hold pictures back. */
function logoRow({ brand, siteUrl }: ClinicView) {
  if (!brand.logo) return ''
  const width = Math.round(Math.min(280, (56 * brand.logo.width) / brand.logo.height))
  const src = new URL(brandFilePath('logo.png', brand), siteUrl).href
  return `<tr><td style="padding:16px 24px"><img src="${escape(src)}" width="${width}" alt="" style="display:block"></td></tr>`
}

function toHtml(
  { subject, heading, paragraphs, facts = {}, action, sections = [] }: Letter,
  clinic: ClinicView,
) {
  const { forest, leaf, ink, muted } = clinic.brand.palette
  const cell = `padding:9px 0;border-bottom:1px solid ${LINE}`
  const rows = Object.entries(facts).map(
    ([label, value]) =>
      `<tr><td style="${cell};color:${muted};padding-right:16px">${escape(label)}</td><td align="right" dir="auto" style="${cell};font-weight:bold">${escape(value)}</td></tr>`,
  )
  const body = [
    `<h1 style="${SERIF};margin:0 0 14px;font-size:27px;line-height:1.2;color:${forest}">${escape(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p style="margin:0 0 14px">${escape(paragraph)}</p>`),
    rows.length > 0 &&
      `<table width="100%" cellspacing="0" style="font-size:16px">${rows.join('')}</table>`,
    action &&
      `<p style="margin:24px 0 8px"><a href="${escape(action.url)}" style="display:block;padding:13px 20px;border-radius:99px;background:${leaf};color:#fff;font-weight:bold;text-align:center;text-decoration:none">${escape(action.label)}</a></p>`,
    ...sections.flatMap(({ title, lines, link }) => [
      `<h2 style="${SERIF};margin:26px 0 6px;font-size:20px;color:${forest}">${escape(title)}</h2>`,
      ...lines.map((line) => `<p style="margin:0 0 5px">${escape(line)}</p>`),
      link &&
        `<a href="${escape(link.url)}" style="color:${leaf};font-weight:bold">${escape(link.label)}</a>`,
    ]),
  ]
  return `<!doctype html>
<html lang="en-IN"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escape(subject)}</title></head>
<body style="margin:0;background:${IVORY};color:${ink};font:17px/1.5 Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" cellspacing="0" style="max-width:560px;margin:0 auto">
${logoRow(clinic)}<tr><td style="padding:20px 24px;background:${forest};color:${IVORY};border-bottom:3px solid #b08a3e"><div style="${SERIF};font-size:26px">${escape(clinic.name)}</div><div style="font-size:14px;color:#dcc084">${escape(clinic.tagline)}</div></td></tr>
<tr><td style="padding:28px 24px;background:#fffdf8">${body.filter(Boolean).join('\n')}</td></tr>
<tr><td style="padding:20px 24px;font-size:14px;color:${muted}">${footerOf(clinic).map(escape).join('<br>')}</td></tr>
</table></body></html>`
}

function toText(
  { heading, paragraphs, facts = {}, action, sections = [] }: Letter,
  clinic: ClinicView,
) {
  const link = (target: Letter['action']) => (target ? [`${target.label}: ${target.url}`] : [])
  const blocks = [
    [heading],
    ...paragraphs.map((paragraph) => [paragraph]),
    Object.entries(facts).map(([label, value]) => `${label}: ${value}`),
    link(action),
    ...sections.map((section) => [section.title, ...section.lines, ...link(section.link)]),
    footerOf(clinic),
  ]
  return blocks
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')
}

export const renderLetter = (letter: Letter, clinic: ClinicView): RenderedMail => ({
  subject: letter.subject,
  html: toHtml(letter, clinic),
  text: toText(letter, clinic),
})
