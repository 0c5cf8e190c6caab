// The stand-in for Razorpay's checkout.js: the same options and callbacks, with three buttons.
// It is served to the browser as it is.

/**
 * @typedef {object} Options
 * @property {string} order_id
 * @property {number} amount
 * @property {string} name
 * @property {Record<string, string>} [notes]
 * @property {number} [timeout]
 * @property {boolean} [redirect]
 * @property {string} [callback_url]
 * @property {(result: Record<string, string>) => void} [handler]
 * @property {{ ondismiss?: () => void }} [modal]
 *
 * @typedef {object} Attempt
 * @property {string} [paymentId]
 * @property {{ orderId: string, paymentId: string, signature: string } | null} [signed]
 * @property {{ description: string }} [error]
 */
;(() => {
  const script = document.currentScript
  const gateway = script instanceof HTMLScriptElement ? new URL(script.src).origin : ''
  const BUTTON =
    'display:block;width:100%;margin-top:10px;padding:12px;border:1px solid #1d3f8f;border-radius:6px;font:inherit;'

  /** @type {(url: string, fields: Record<string, string>) => void} */
  const postBack = (url, fields) => {
    const form = Object.assign(document.createElement('form'), { method: 'post', action: url })
    for (const [name, value] of Object.entries(fields)) {
      form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }))
    }
    document.body.append(form)
    form.submit()
  }

  /** @type {(options: Options, onFailure: (event: object) => void) => void} */
  const open = (options, onFailure) => {
    const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: 'Test payment' })
    dialog.style.cssText =
      'margin:auto;width:320px;padding:24px;border-radius:8px;font:16px/1.4 system-ui;background:#fff;color:#111'
    /** @type {(tag: string, textContent: string, style?: string) => HTMLElement} */
    const add = (tag, textContent, style = 'margin-top:8px') => {
      const element = Object.assign(document.createElement(tag), { textContent })
      element.style.cssText = style
      return dialog.appendChild(element)
    }
    add('strong', `${options.name}: ₹${options.amount / 100}`)
    add('p', 'This is a local stand-in for Razorpay. No money moves.')
    const problem = Object.assign(add('p', '', 'color:#a11'), { role: 'alert' })
    const redirectTo = options.redirect ? options.callback_url : undefined
    const timer = setTimeout(() => dialog.close(), (options.timeout ?? 86_400) * 1000)

    /** @param {'captured' | 'failed'} status */
    const attempt = async (status) => {
      /** @type {(response: Response) => Promise<Attempt>} */
      const parse = (response) => response.json()
      const answer = fetch(`${gateway}/checkout/attempt`, {
        method: 'POST',
        body: JSON.stringify({ orderId: options.order_id, status, notes: options.notes }),
      }).then(parse)
      const { signed, paymentId, error } = await answer
      if (signed) {
        const result = {
          razorpay_order_id: signed.orderId,
          razorpay_payment_id: signed.paymentId,
          razorpay_signature: signed.signature,
        }
        clearTimeout(timer)
        dialog.remove()
        if (redirectTo) postBack(redirectTo, result)
        else options.handler?.(result)
        return
      }
      const [code, description] = [
        'BAD_REQUEST_ERROR',
        error?.description ?? 'The payment was declined.',
      ]
      const metadata = { order_id: options.order_id, payment_id: paymentId }
      problem.textContent = description
      if (redirectTo)
        postBack(redirectTo, {
          'error[code]': code,
          'error[description]': description,
          'error[metadata]': JSON.stringify(metadata),
        })
      else onFailure({ error: { code, description, metadata } })
    }

    add('button', 'Pay', `${BUTTON}background:#1d3f8f;color:#fff`).onclick = () =>
      attempt('captured')
    add('button', 'Fail', BUTTON).onclick = () => attempt('failed')
    add('button', 'Close', BUTTON).onclick = () => dialog.close()
    dialog.onclose = () => {
      clearTimeout(timer)
      dialog.remove()
      options.modal?.ondismiss?.()
    }
    document.body.append(dialog)
    dialog.showModal()
  }

  class Razorpay {
    /** For tests. @type {Options | undefined} */
    static lastOptions

    /** @type {((event: object) => void)[]} */
    #onFailure = []

    /** @param {Options} options */
    constructor(options) {
      this.options = options
      Razorpay.lastOptions = options
    }

    /** @type {(event: string, listener: (event: object) => void) => void} */
    on(event, listener) {
      if (event === 'payment.failed') this.#onFailure.push(listener)
    }

    open() {
      open(this.options, (event) => this.#onFailure.forEach((listener) => listener(event)))
    }
  }
  Object.assign(window, { Razorpay })
})()
