# From the top of the checkout: docker build -f deploy/Dockerfile -t seedbed:1.1.0 .
FROM debian:12-slim AS build
WORKDIR /source
COPY deploy/setup.sh deploy/
RUN bash -c 'source deploy/setup.sh && install_packages "${build_packages[@]}" dpkg-dev file'
COPY . .
RUN cmake -S . -B build && cmake --build build --parallel "$(nproc)" \
    && cpack --config build/CPackConfig.cmake -B /package

FROM debian:12-slim
COPY --from=build /package/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/seedbed_*.deb \
    && rm -rf /tmp/seedbed_*.deb /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /var/lib/seedbed
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /var/lib/seedbed
VOLUME /var/lib/seedbed
ENV SEEDBED_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["seedbed"]
CMD ["serve"]
