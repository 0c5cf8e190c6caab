// Runs before each test file. A worker keeps the libraries loaded, and nothing of the project.
import { vi } from 'vitest'

vi.resetModules()
// Payload keeps its instance here, and with it the last file's database.
globalThis._payload?.clear()
