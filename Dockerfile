FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The native modules come prebuilt, and the build has to wait for the sources.
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
COPY --from=build /app /app
RUN chmod +x /app/dist/src/cli/main.js \
  && ln -s /app/dist/src/cli/main.js /usr/local/bin/portolan \
  && install -d -o node -g node /data
ENV NODE_ENV=production DATA_DIR=/data HTTP_HOST=0.0.0.0 HTTP_PORT=8080
# Makes glibc give freed pictures back to the system.
ENV MALLOC_MMAP_THRESHOLD_=131072
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HTTP_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["portolan"]
CMD ["start"]
