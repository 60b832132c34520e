ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY requirements.txt ./
RUN python3 -m venv /opt/cupcakes \
 && /opt/cupcakes/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
# The wheel collects the static files, with the same pinned htmx that was just installed.
RUN /opt/cupcakes/bin/pip install --no-cache-dir --target /tools "hatchling==1.33.0" \
 && PYTHONPATH=/tools /opt/cupcakes/bin/pip install --no-cache-dir --no-deps --no-build-isolation . \
 && /opt/cupcakes/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
# /data is open like /tmp, so that `--user` can name anybody. The key is its owner's alone.
RUN useradd --uid 2048 --user-group --no-create-home --shell /usr/sbin/nologin cupcakes \
 && install -d -o cupcakes -g cupcakes -m 1777 /data
COPY --from=build /opt/cupcakes /opt/cupcakes
ENV PATH=/opt/cupcakes/bin:$PATH \
    CUPCAKES_DATA_DIR=/data \
    PORT=8000
USER 2048:2048
VOLUME /data
EXPOSE 8000
# A first start draws the host's editions, which takes minutes on a small machine.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30m \
  CMD ["python3", "-m", "cupcakes_site.probe"]
ENTRYPOINT ["cupcakes", "--host", "0.0.0.0"]
