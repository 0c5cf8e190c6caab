import { expect } from 'playwright/test'

export const CONFIRMED = 'Payment Successful & Booking Confirmed!'
export const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
export const summary = (page) => page.getByRole('dialog', { name: 'Your appointment' })
export const checkout = (page, button) =>
  page.getByRole('dialog', { name: 'Test payment' }).getByRole('button', { name: button })
export const timeChoice = (page, time) => page.getByRole('radio', { name: time })

/** The form's first call for free days shows that its script is running. */
export async function openForm(page, path = '/booking') {
  const alive = page.waitForResponse(/availability\.window/)
  await page.goto(path)
  await alive
}

export async function fillForm(
  page,
  {
    date,
    time = '11:00 AM',
    name = 'Test Patient',
    email = 'patient@example.com',
    phone = '098765 43210',
    service = 'Cupping Therapy',
  },
) {
  await page.getByLabel('Service').and(page.locator('select')).selectOption(service)
  await page.getByLabel('Date', { exact: true }).fill(date)
  await timeChoice(page, time).check()
  await page.getByLabel('Full name').fill(name)
  await page.getByLabel('Phone', { exact: true }).fill(phone)
  await page.getByLabel('Email', { exact: true }).fill(email)
}

export const submit = (page) => page.getByRole('button', { name: 'Continue to payment' }).click()

export async function pressPay(page) {
  await submit(page)
  await summary(page).getByRole('button', { name: 'Pay ₹299' }).click()
}

/** Waits until the screen has told the server that it was seen. */
export async function expectConfirmed(page) {
  await expect(page.getByRole('heading', { name: CONFIRMED })).toBeVisible()
  await expect
    .poll(async () => (await page.context().cookies()).map(({ name }) => name))
    .not.toContain('tadbeer-checkout')
}

export async function book(page, details, path?) {
  await openForm(page, path)
  await fillForm(page, details)
  await pressPay(page)
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
}
