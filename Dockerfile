# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/migrations migrations
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data && ln -s /app/dist/main.js /usr/local/bin/ahead-full
USER node
ENV DATABASE_PATH=/data/ahead-full.sqlite HEALTH_PORT=8787
VOLUME /data
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HEALTH_PORT).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["ahead-full"]
CMD ["start"]
