// `npm run payload migrate:create <name>` adds a migration and rewrites this list.
export const migrations = []
