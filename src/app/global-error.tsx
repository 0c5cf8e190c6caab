'use client'

// Inline styles: this file is part of every route, and the site's stylesheet would override the admin's.
const PAGE = {
  margin: 0,
  padding: '20vh 1.25rem',
  background: '#faf6ec',
  color: '#262626',
  font: '1.125rem/1.6 system-ui, sans-serif',
  textAlign: 'center',
} as const

const BUTTON = {
  padding: '0.65rem 1.5rem',
  border: 0,
  borderRadius: '2rem',
  background: '#262626',
  color: '#fff',
  font: 'inherit',
}

/** Shown when the layout itself fails, and with it the settings that hold the clinic's phone. */
export default function GlobalError() {
  return (
    <html lang="en-IN">
      <body style={PAGE}>
        <title>This page did not load</title>
        <main>
          <h1 style={{ font: '2rem/1.2 Georgia, serif' }}>This page did not load</h1>
          <p>Please try again in a few minutes. If you have just paid, please do not pay again.</p>
          <button type="button" onClick={() => location.reload()} style={BUTTON}>
            Try again
          </button>
        </main>
      </body>
    </html>
  )
}
