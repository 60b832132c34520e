# docs/self-hosting.md explains the settings. Put them in a file named .env beside this one.
name: cupcakes

services:
  cupcakes:
    build: .
    container_name: cupcakes
    restart: unless-stopped
    ports:
      - "${CUPCAKES_LISTEN:-8000}:8000"
    # Paths are those inside the container.
    environment:
      CUPCAKES_URL: ${CUPCAKES_URL:-}
      CUPCAKES_SECRET_KEY: ${CUPCAKES_SECRET_KEY:-}
      CUPCAKES_SECRET_KEY_FILE: ${CUPCAKES_SECRET_KEY_FILE:-}
      CUPCAKES_OLD_SECRET_KEYS: ${CUPCAKES_OLD_SECRET_KEYS:-}
      CUPCAKES_DATA_DIR: ${CUPCAKES_DATA_DIR:-/data}
      CUPCAKES_EDITIONS_DIR: ${CUPCAKES_EDITIONS_DIR:-}
      CUPCAKES_EDITIONS: ${CUPCAKES_EDITIONS:-}
      CUPCAKES_FRAME_ANCESTORS: ${CUPCAKES_FRAME_ANCESTORS:-}
      CUPCAKES_LANGUAGES: ${CUPCAKES_LANGUAGES:-}
      CUPCAKES_LINKS: ${CUPCAKES_LINKS:-}
      CUPCAKES_DEBUG: ${CUPCAKES_DEBUG:-}
    volumes:
      - data:/data
      - ./editions:/data/editions:ro
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  # Holds the key that signs the saves. The docs' `docker run` uses the same volume.
  data:
    name: cupcakes-data
