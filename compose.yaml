# docs/self-hosting.md explains the settings. Put them in a file named .env beside this one.
name: cupcakes

services:
  cupcakes:
    build: .
    restart: unless-stopped
    ports:
      - "${CUPCAKES_LISTEN:-8000}:8000"
    environment:
      CUPCAKES_URL: ${CUPCAKES_URL:-}
      CUPCAKES_SECRET_KEY: ${CUPCAKES_SECRET_KEY:-}
      CUPCAKES_OLD_SECRET_KEYS: ${CUPCAKES_OLD_SECRET_KEYS:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  # Holds the key that signs the saves. The docs' `docker run` uses the same volume.
  data:
    name: cupcakes-data
