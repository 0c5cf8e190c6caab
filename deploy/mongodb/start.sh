# A replica set with authentication needs a key file that only mongod can read.
set -euo pipefail
: "${MONGO_PASSWORD:?is missing from .env}"

key=/data/configdb/key
[ -s "$key" ] || (umask 077 && head -c 96 /dev/urandom | base64 --wrap=0 >"$key")

# The image's own entry point gives /data to the mongodb user, and drops to that user.
# Slow queries are not logged, because the log would quote patients' details.
exec docker-entrypoint.sh mongod --replSet rs0 --keyFile "$key" --bind_ip_all \
  --slowOpSampleRate 0 --wiredTigerCacheSizeGB 0.5 --quiet
