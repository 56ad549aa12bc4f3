ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/lib scripts/lib
RUN bash -c 'source scripts/lib/packages.sh && need product'
COPY . .
RUN scripts/build && strip build/release/loftwire
# The packages that own the shared libraries that the binary links, whatever this base calls them.
RUN ldd build/release/loftwire | awk '/=>/ { print "*/" $1 }' | xargs dpkg -S | cut -d: -f1 | sort -u > /runtime-packages

FROM ${BASE}
COPY --from=build /runtime-packages /tmp/
RUN apt-get update -qq \
 && xargs apt-get install -qq -y --no-install-recommends < /tmp/runtime-packages \
 && rm -rf /var/lib/apt/lists/* /tmp/runtime-packages \
 && useradd --system --uid 921 --create-home --home-dir /data loftwire
COPY --from=build /src/build/release/loftwire /usr/local/bin/
COPY LICENSE /usr/local/share/doc/loftwire/

USER loftwire
VOLUME /data
ENV container=loftwire LOFTWIRE_DATA_DIR=/data LOFTWIRE_BIND='["0.0.0.0","::"]'
EXPOSE 921 49152 9210 8921
HEALTHCHECK --interval=30s --timeout=3s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/${LOFTWIRE_HTTP__PORT:-8921} && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
ENTRYPOINT ["loftwire"]
CMD ["serve"]
