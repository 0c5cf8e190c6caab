// `npm run new-migration <name>` adds a migration and rewrites this list.
export const migrations = []
