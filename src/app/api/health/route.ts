import { connection } from 'next/server'
import { getDeps } from '@/app/load'
import { pingDatabase } from '@/server/db/watch-database'

/** 200 when MongoDB has a primary to write to. Razorpay is left out: a restart would not mend it. */
export async function GET() {
  await connection()
  const { db } = await getDeps()
  const ok = await pingDatabase(db, 2000)
  return Response.json({ ok }, { status: ok ? 200 : 503 })
}
