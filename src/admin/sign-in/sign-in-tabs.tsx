'use client'

import { Button, Link, toast, useAuth } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState, type SubmitEvent } from 'react'
import { callRest } from '@/admin/use-action'
import { loginForm, registerForm } from '@/domain/staff/staff-forms'

const BLANK = { name: '', email: '', password: '', confirmPassword: '' }
const FAILURES = {
  Login: 'Failed to login. Please check your credentials.',
  Register: 'Failed to register admin account',
}
const WELCOMES = new Map<unknown, string>([
  ['super-admin', 'Welcome back, Super Admin!'],
  ['admin', 'Welcome back, Admin!'],
  ['writer', 'Welcome back, Admin!'],
])

export function SignInTabs({ onward }: { onward: string }) {
  const router = useRouter()
  const { fetchFullUser } = useAuth()
  const [tab, setTab] = useState<'Login' | 'Register'>('Login')
  const [values, setValues] = useState(BLANK)
  const [submitted, setSubmitted] = useState(false)
  const [busy, setBusy] = useState(false)
  const parsed = (tab === 'Login' ? loginForm : registerForm).safeParse(values)

  function show(next: typeof tab) {
    setTab(next)
    setSubmitted(false)
    setValues({ ...BLANK, email: values.email })
  }

  async function send(data: object) {
    if (tab === 'Register') {
      await callRest('POST', 'users/register', data)
      toast.success(
        'Admin account created successfully! You can login once a super admin has approved it. We will e-mail you then.',
      )
      show('Login')
      return
    }
    await callRest('POST', 'users/login', data)
    const user = await fetchFullUser()
    toast.success(WELCOMES.get(user?.role) ?? 'Welcome back!')
    router.push(onward)
    router.refresh()
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault()
    setSubmitted(true)
    if (!parsed.success) return
    setBusy(true)
    await send(parsed.data).catch((error: unknown) =>
      toast.error(
        (error instanceof Error && error.name === 'Error' && error.message) || FAILURES[tab],
      ),
    )
    setBusy(false)
  }

  function field(name: keyof typeof BLANK, label: string, type: string, autoComplete: string) {
    const mistake = submitted
      ? parsed.error?.issues.find(({ path }) => path[0] === name)?.message
      : undefined
    return (
      <div className="field-type text">
        <label className="field-label" htmlFor={`field-${name}`}>
          {label}
        </label>
        <input
          {...{ name, type, autoComplete }}
          id={`field-${name}`}
          value={values[name]}
          aria-invalid={!!mistake}
          aria-describedby={`mistake-${name}`}
          onChange={({ target }) => setValues({ ...values, [name]: target.value })}
        />
        <p id={`mistake-${name}`} className="mistake">
          {mistake}
        </p>
      </div>
    )
  }

  return (
    <>
      <div role="tablist" className="actions">
        {(['Login', 'Register'] as const).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={tab === name}
            onClick={() => show(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <form
        method="post"
        noValidate
        onSubmit={(event) => void submit(event)}
        ref={(form) => form?.setAttribute('data-form-ready', 'true')}
      >
        {tab === 'Register' && field('name', 'Name', 'text', 'name')}
        {field('email', 'Email', 'email', 'username')}
        {field(
          'password',
          'Password',
          'password',
          tab === 'Login' ? 'current-password' : 'new-password',
        )}
        {tab === 'Register' &&
          field('confirmPassword', 'Confirm Password', 'password', 'new-password')}
        <Button type="submit" size="large" disabled={busy}>
          {tab}
        </Button>
      </form>
      {tab === 'Login' && (
        <Link href="/admin/forgot" prefetch={false}>
          Forgot password?
        </Link>
      )}
    </>
  )
}
