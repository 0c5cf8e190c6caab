// Payload's command would load the whole configuration once for each of these.
import { generateImportMap } from 'payload'
import { generateTypes } from 'payload/node'
import loading from '@payload-config'

const config = await loading
await generateTypes(config)
await generateImportMap(config)
