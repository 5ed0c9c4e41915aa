name: portolan

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    # The bot takes at most 25 seconds to finish the work that it has started.
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env, as docs/hosting.md shows}
      REDIS_URL: redis://redis:6379
      ALLOWED_SERVERS: ${ALLOWED_SERVERS:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - 127.0.0.1:${HTTP_PORT:-8080}:8080
    volumes:
      - files:/data
    depends_on:
      - redis
    logging:
      driver: local

  # It has no password, so it must publish no port.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    logging:
      driver: local

volumes:
  files:
  games:
