const element = (type, children, rest = {}) => ({
  type,
  children,
  version: 1,
  direction: null,
  format: '',
  indent: 0,
  ...rest,
})
export const text = (words) => ({ type: 'text', text: words, format: 0, version: 1 })
export const paragraph = (...children) => element('paragraph', children)
export const link = (url, words) =>
  element('link', [text(words)], { fields: { url, linkType: 'custom' } })
export const document = (...children) => ({ root: element('root', children) })

export const publishable = (title, rest = {}) => ({
  title,
  author: 'Test Writer',
  metaDescription: 'What this post is about.',
  content: document(paragraph(text('A few words.'))),
  _status: 'published',
  ...rest,
})
