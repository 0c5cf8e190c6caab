# docs/going-live.md walks through this.
name: tadbeer

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-site: &site
  <<: *service
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    # Set DATABASE_URL in .env only to use a MongoDB elsewhere.
    DATABASE_URL: ${DATABASE_URL:-mongodb://tadbeer:${MONGO_PASSWORD}@mongodb:27017/tadbeer?replicaSet=rs0}
    PORT: 3000
    DATA_DIR: /data
    BACKUP_DIR: /backups
  volumes:
    - uploads:/data
    - backups:/backups
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

services:
  app:
    <<: *site
    stop_grace_period: 30s
    networks: [web, database]
    depends_on:
      mongodb:
        condition: service_healthy

  backup:
    <<: *site
    command: [node, --import, tsx, scripts/backup.ts, --daily]
    healthcheck:
      disable: true
    networks: [web, database]
    depends_on:
      app:
        condition: service_healthy

  mongodb:
    <<: *service
    # A new site's .env names the series. One that does not began on 8.0.
    image: mongo:${MONGO_VERSION:-8.0}
    entrypoint: [bash, /deploy/start.sh]
    environment:
      MONGO_PASSWORD: ${MONGO_PASSWORD}
      MONGO_HOST: mongodb:27017
    healthcheck:
      test: [CMD, mongosh, --quiet, /deploy/ready.js]
      interval: 15s
      timeout: 30s
      start_period: 2m
    stop_grace_period: 1m
    networks: [database]
    volumes:
      - ./deploy/mongodb:/deploy:ro
      - database:/data/db
      - database-key:/data/configdb

  caddy:
    <<: *service
    image: caddy:2
    entrypoint: [sh, /deploy/caddy.sh]
    command: [run, --config, /etc/caddy/Caddyfile]
    environment:
      SITE_URL: ${SITE_URL}
    ports: ['80:80', '443:443', '443:443/udp']
    networks: [web]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/caddy.sh:/deploy/caddy.sh:ro
      - certificates:/data

networks:
  web:
    # Otherwise Docker relays IPv6 visitors from one address of its own, and they share one limit.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd7a:db33:7001::/64
  database:
    internal: true

volumes:
  database:
  database-key:
  uploads:
  backups:
  certificates:
