import {
  DESKTOP,
  expect,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

test('the desk takes, voids and hands back money, and settles a refund that Razorpay refuses', async ({
  page,
  site,
  expectedErrors,
}) => {
  // If Completed overtakes Reconfirmed, that one is rightly refused with 409.
  expectedErrors.push(/status of (400|409)/)
  page.on('dialog', (dialog) => dialog.accept('One zero too many'))
  const date = await site.freeDay()
  const fullName = 'Desk Money'
  const { token } = await site.bookOnline({ date, time: '10:00', fullName, phone: '9000012345' })
  const stored = async () => (await site.all('appointments', { token }))[0]
  const [row, popup] = [page.getByRole('article', { name: fullName }), page.getByRole('dialog')]
  async function underMore(name) {
    await press(row, 'More')
    await press(popup, name)
  }
  async function pay(rupees, method) {
    await underMore('Payment')
    await popup.getByLabel('Amount').fill(rupees)
    await popup.getByLabel('Method').selectOption(method)
    await press(popup, 'Add payment')
    await expect(popup).toHaveCount(0)
  }
  await signInBrowser(page)
  await page.goto(`/admin?date=${date}`)

  await test.step('two payments add up, and a third is voided', async () => {
    await pay('500', 'Cash')
    await pay('₹700', 'Card')
    await pay('5,000', 'UPI')
    await underMore('Payment')
    await press(popup.getByRole('listitem').filter({ hasText: 'UPI' }), 'Void')
    await expect(row).toContainText('₹1,200 paid at the desk')
    await underMore('Payment')
    await expect(popup).toContainText('Paid so far: ₹1,200')
    await shoot(page, 'desk-payments-360', false)
    await press(popup, 'Close')
  })

  await test.step('the form neither writes back an old sum nor moves into the past unasked', async () => {
    await page.setViewportSize(DESKTOP)
    await press(row, 'More')
    await popup.getByRole('link', { name: 'Edit' }).click()
    await page.locator('form[data-form-ready=true]').waitFor()
    await page.locator('#field-date').fill('2020-01-07')
    await expect(page.getByText('January 7, 2020 has passed.')).toBeVisible()
    await expect(page.getByLabel('The visit was at this past time')).toBeVisible()
    const sent = page.waitForRequest((request) => request.method() === 'PATCH')
    await page.locator('#action-save').click()
    expect((await sent).postData()).not.toContain('amountAtCentre')
    await expectToast(page, 'at 10:00 AM has passed.')
    await shoot(page, 'desk-past-1280')
    await page.goto(`/admin?date=${date}`)
  })

  await test.step('Reconfirmed and Completed work one straight after the other', async () => {
    await press(row, 'More')
    await popup.evaluate((dialog) => {
      const button = (label) =>
        [...dialog.querySelectorAll('button')].find((each) => each.textContent === label)
      button('Reconfirmed').click()
      setTimeout(() => button('Completed').click(), 150)
    })
    await expect(row).toHaveAttribute('data-status', 'completed')
    await expect(popup).toHaveCount(0)
  })

  await test.step('a kept fee is refunded, stopped and repaid; the advance is handed back', async () => {
    await press(row, 'More')
    await press(popup, 'Cancel and keep ₹299')
    await expect(row).toContainText('₹299: kept')
    site.gateway.books.account.lowBalance = true
    await press(row, 'More')
    await press(popup, 'Refund ₹299')
    await expect
      .poll(async () => (await site.all('checkouts', { token }))[0].payments[0].refundStuck)
      .toBe(true)

    await page.goto('/admin?view=attention')
    const item = (group) =>
      page.getByRole('region', { name: group }).getByRole('article').filter({ hasText: fullName })
    await shoot(page, 'desk-attention-1280')
    await press(item('Payments'), 'Stop trying, to repay it ourselves')
    await press(item('Payments'), 'We have repaid it ourselves')
    site.gateway.books.account.lowBalance = false
    await press(popup, 'Record as repaid')
    await press(item('Paid at the desk'), 'Hand back')
    await press(popup, 'Record as handed back')
    await expect(page.getByText(fullName)).toHaveCount(0)
    expect(await stored()).toMatchObject({ amountAtCentre: 0, feeState: 'refunded-by-hand' })
  })

  await page.goto('/admin')
  await shoot(page, 'desk-takings-1280')
  await page.getByRole('link', { name: 'See the desk payments' }).click()
  await expect(page.locator('tbody tr', { hasText: fullName })).toHaveText([
    /−₹1,200/,
    /₹5,000.*One zero too many/,
    /₹700/,
    /₹500/,
  ])
  await shoot(page, 'desk-payment-list-1280')
})
