# From the project's root: docker build -f docker/Dockerfile -t skyhelm .
# Debian, since the data folder's lock has no build for Alpine's musl.
FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY package.json package-lock.json tsconfig.json LICENSE NOTICE ./
COPY .scripts .scripts
COPY migrations migrations
COPY src src
RUN npm run prepare
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && find node_modules -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.mts' -o -name '*.d.cts' \) -delete

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /build/package.json /build/LICENSE /build/NOTICE ./
COPY --from=build /build/node_modules node_modules
COPY --from=build /build/dist dist
# The base image's user "node", as a number so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/home/node/data
RUN mkdir "$DATA_DIR"
VOLUME /home/node/data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD node -e "fetch('http://127.0.0.1:$PORT/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["node", "dist/src/main.js"]
