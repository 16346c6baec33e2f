FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release

FROM debian:bookworm-slim
# The certificates are for a PostgreSQL server that speaks TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/dango /usr/local/bin/
RUN useradd --system --uid 10001 dango && install -d -o dango /data
USER 10001
ENV DANGO_LISTEN=0.0.0.0:8361 DANGO_DATABASE=sqlite:///data/dango.db DANGO_IN_CONTAINER=true
VOLUME /data
EXPOSE 8361
ENTRYPOINT ["dango"]
CMD ["serve"]
