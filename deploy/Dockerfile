# From the root of the checkout: docker build -f deploy/Dockerfile -t lastlawn .
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
# A server opens no sound device.
RUN cargo build --release --locked --no-default-features

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/* \
    && useradd --system lastlawn && install -d -o lastlawn /saves
COPY --from=build /source/target/release/lastlawn /usr/local/bin/
USER lastlawn
ENV LASTLAWN_SAVES=/saves
EXPOSE 2222
ENTRYPOINT ["lastlawn"]
CMD ["serve", "--listen", "0.0.0.0:2222"]
