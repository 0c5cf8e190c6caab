import { connection } from 'next/server'
import { loadDeps } from '@/app/load'

/** 200 when MongoDB has a primary to write to. Razorpay is left out: a restart would not mend it. */
export async function GET() {
  await connection()
  const { db } = await loadDeps()
  const ok = await db.mongo
    .command({ ping: 1 }, { readPreference: 'primary', timeoutMS: 2000 })
    .then(
      () => true,
      () => false,
    )
  return Response.json({ ok }, { status: ok ? 200 : 503 })
}
