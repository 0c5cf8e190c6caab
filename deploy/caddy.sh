# Runs Caddy with SITE_URL cut down to its origin: Caddy reads a trailing slash as "only this path".
set -eu
: "${SITE_URL:?is missing from .env}"

scheme=${SITE_URL%%://*}
host=$(echo "${SITE_URL#*://}" | tr 'A-Z' 'a-z')
host=${host%%[/?#]*}
case $host in
  www.*) alias=${host#www.} ;;
  *) alias=www.$host ;;
esac

export SITE_URL="$scheme://$host" ALIAS_URL="$scheme://$alias"
exec caddy "$@"
