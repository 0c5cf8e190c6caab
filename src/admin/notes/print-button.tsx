'use client'

export const PrintButton = () => (
  <button type="button" className="main" onClick={() => print()}>
    Print
  </button>
)
