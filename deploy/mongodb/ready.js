// The health check, which on first run also makes the replica set and its users.
/* global db, rs, quit, fs, process */
const { MONGO_HOST: host, MONGO_PASSWORD: pwd } = process.env
const [admin, site] = [db.getSiblingDB('admin'), db.getSiblingDB('tadbeer')]

function signsIn(database, user, password) {
  try {
    return database.auth(user, password).ok
  } catch {
    return false
  }
}

if (!db.hello().setName) rs.initiate({ _id: 'rs0', members: [{ _id: 0, host }] })
if (!db.hello().isWritablePrimary) quit(1)

if (!signsIn(site, 'tadbeer', pwd)) {
  // The root password is the key file's text, so it never leaves MongoDB's volume.
  const key = fs.readFileSync('/data/configdb/key', 'utf8')
  if (!signsIn(admin, 'root', key)) {
    admin.createUser({ user: 'root', pwd: key, roles: ['root'] })
    admin.auth('root', key)
  }
  if (site.getUser('tadbeer')) site.changeUserPassword('tadbeer', pwd)
  else site.createUser({ user: 'tadbeer', pwd, roles: ['readWrite'] })
}
