import { openClinic } from '../../support/clinic'
import { testPrivateFiles } from '../../support/private-files'

testPrivateFiles(await openClinic())
