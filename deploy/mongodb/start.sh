set -euo pipefail
: "${MONGO_PASSWORD:?is missing from .env}"

data=${MONGO_DATA:-/data}

# Data stays on the series that wrote it. Data with no note of its series is 8.0's.
series=$(mongod --version | sed -nE 's/^db version v([0-9]+\.[0-9]+).*/\1/p')
if [ -e "$data/db/WiredTiger" ]; then
  stored=$(cat "$data/db/series" 2>/dev/null || echo 8.0)
  if [ "$stored" != "$series" ]; then
    echo "This database was written by MongoDB $stored, not $series. Set MONGO_VERSION=$stored in .env." >&2
    exit 1
  fi
fi
echo "$series" >"$data/db/series"

kernel=$(uname -r)
if [ "$series" = 8.0 ] && [[ $kernel =~ ^(6\.19\.|7\.0\.([0-9]|1[0-3])($|[^0-9])) ]]; then
  echo "MongoDB 8.0 refuses to start, or crashes, on Linux 6.19 to 7.0.13, and this is $kernel." \
    "For a new site, set MONGO_VERSION=7.0 in .env. For one with data, boot a kernel outside that" \
    "range, or restore a backup into a new site on 7.0: see docs/going-live.md." >&2
fi

# A replica set with authentication needs a key file that only mongod can read.
key=$data/configdb/key
[ -s "$key" ] || (umask 077 && head -c 96 /dev/urandom | base64 --wrap=0 >"$key")

# The image's own entry point gives /data to the mongodb user, and drops to that user.
# Slow queries are not logged, because the log would quote patients' details.
exec docker-entrypoint.sh mongod --replSet rs0 --keyFile "$key" --bind_ip_all \
  --slowOpSampleRate 0 --wiredTigerCacheSizeGB 0.5 --quiet
