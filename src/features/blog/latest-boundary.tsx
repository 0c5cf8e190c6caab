'use client'

import { catchError } from 'next/error'
import { QuietNote } from './quiet-note'

/** Keeps a failure of the blog from taking the home page with it. */
export const LatestBoundary = catchError(() => <QuietNote text="Error loading blog posts." />)
