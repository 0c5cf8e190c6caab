# For a clinic that shares its server: the machine's own Caddy takes ports 80 and 443 for all of them.
services:
  app:
    ports: ['127.0.0.1:${PORT:?give each clinic its own PORT in .env}:3000']
  caddy: !reset null

networks:
  # Two projects cannot have one fixed subnet, and visitors no longer arrive through Docker.
  web: !override {}
