"""The image's health check. A slim image has no curl, and urllib would obey HTTP_PROXY."""

import http.client
import sys

from game import environment

if __name__ == "__main__":
    port = int(environment.text("PORT") or 8000)
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=4)
    try:
        connection.request("GET", "/healthz")
        sys.exit(connection.getresponse().status != 200)
    except OSError as error:
        sys.exit(f"No answer on port {port}: {error}")
