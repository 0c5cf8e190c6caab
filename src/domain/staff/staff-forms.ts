import * as z from 'zod/mini'
import { emailField, nameField } from '@/domain/fields'

const SHORT_PASSWORD = 'Password must be at least 6 characters'
export const passwordField = z.string(SHORT_PASSWORD).check(z.minLength(6, SHORT_PASSWORD))

export const loginForm = z.object({ email: emailField, password: passwordField })

export const newAccount = z.object({ name: nameField, email: emailField, password: passwordField })

export const registerForm = z.extend(newAccount, { confirmPassword: passwordField }).check(
  z.refine((form) => form.password === form.confirmPassword, {
    error: "Passwords don't match",
    path: ['confirmPassword'],
  }),
)
