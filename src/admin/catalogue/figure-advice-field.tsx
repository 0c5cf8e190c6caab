import type { UIFieldServerProps } from 'payload'
import { depsFor } from '@/server/deps'
import { readStatedFigures } from '@/server/pages/read-stated-figures'
import { FigureAdvice } from './figure-advice'

export async function FigureAdviceField({ id, payload }: UIFieldServerProps) {
  const figures = await readStatedFigures(depsFor(payload).db)
  return <FigureAdvice onPages={figures.filter(({ serviceId }) => serviceId === id)} />
}
