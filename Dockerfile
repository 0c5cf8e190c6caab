ARG NODE_IMAGE=node:24-trixie-slim

FROM mongo:8.0 AS mongo

FROM ${NODE_IMAGE} AS build
WORKDIR /app
ENV NEXT_TELEMETRY_DISABLED=1
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && rm -rf .next/cache && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates libgssapi-krb5-2 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data /backups
COPY --from=mongo /usr/bin/mongorestore /usr/local/bin/
RUN mongorestore --version

# The sources come along, because backup, restore, doctor, import and recover-owner run from them.
WORKDIR /app
COPY --from=build --chown=node:node /app ./
USER node
ENV NODE_ENV=production NEXT_TELEMETRY_DISABLED=1 PORT=3000 DATA_DIR=/data BACKUP_DIR=/backups
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node 24's own limit on the young heap lets a busy server grow past 700 MB.
CMD ["node", "--max-semi-space-size=16", "node_modules/next/dist/bin/next", "start", "--hostname", "0.0.0.0"]
