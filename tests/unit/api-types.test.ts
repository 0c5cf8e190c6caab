import ts from 'typescript'
import { expect, test } from 'vitest'

test('a wrong procedure name, input or output field fails to compile, and a right call compiles', () => {
  const file = 'tests/support/typed-calls.ts'
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    process.cwd(),
  )
  const program = ts.createProgram([file, 'src/payload-types.ts'], {
    ...options,
    incremental: false,
  })
  const source = program.getSourceFile(file)
  expect(source).toBeDefined()
  expect(
    program
      .getSemanticDiagnostics(source)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([])
})
