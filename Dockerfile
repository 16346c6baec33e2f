FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release
RUN target/release/dango network --folder /network && target/release/dango licenses > /network/NOTICES.txt

FROM debian:bookworm-slim
# The certificates are for a PostgreSQL server that speaks TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/dango /usr/local/bin/
COPY --from=build /network /usr/local/share/dango
RUN useradd --system --uid 10001 dango && install -d -o dango /data
USER 10001
ENV DANGO_LISTEN=0.0.0.0:8361 DANGO_DATABASE=sqlite:///data/dango.db DANGO_IN_CONTAINER=true
ENV DANGO_NETWORK=/usr/local/share/dango/g170e-b10c128-s1141046784-d204142634.bin.gz
VOLUME /data
EXPOSE 8361
ENTRYPOINT ["dango"]
CMD ["serve"]
