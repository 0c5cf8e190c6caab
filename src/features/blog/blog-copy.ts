import { POST_CATEGORIES, type PostCategory } from '@/domain/posts/post'

const CATEGORY_INTROS: Record<PostCategory, string> = {
  health: 'Sleep, food, movement and rest: the everyday habits that Unani medicine looks at first.',
  treatment: 'What happens in each of our therapies, how it feels and who should not have it.',
  research: 'What studies of traditional therapies can tell you, and what they cannot.',
  guidance: 'Practical notes on choosing a therapy, preparing for a visit and the days after it.',
  'islamic-medicine':
    'The history and customs of Hijama, and the physicians who shaped Unani medicine.',
}

export const BLOG_INTRO =
  'Plain writing on Unani medicine, Hijama and everyday health, to read before a visit or after one.'

export const listCopy = (category?: PostCategory) =>
  category
    ? { name: POST_CATEGORIES[category], intro: CATEGORY_INTROS[category] }
    : { name: 'Blog', intro: BLOG_INTRO }

export const NO_POSTS = 'No blog posts available yet.'

export const POST_NOT_FOUND = {
  title: 'Blog post not found',
  description: 'The blog post you are looking for does not exist.',
}
