"""A real nginx or Caddy with TLS on loopback, configured from the blocks in the manual."""

import contextlib
import os
import re
import socket
import subprocess

from tests.support import ROOT, require_program
from tests.support.server import free_port, wait_until

PASSWORD = "sprinkles on top"
CADDY_OPTIONS = "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}\n"
NGINX_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {site}
}}
"""


def _blocks(language):
    manual = (ROOT / "docs/self-hosting.md").read_text()
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def _recipe(language, on_sub_path):
    site, sub_path_line = _blocks(language)
    root_line = re.search(rf" +{sub_path_line.split()[0]} .*\n", site)[0]
    return site.replace(root_line, sub_path_line) if on_sub_path else site


def make_certificate(folder):
    options = (
        "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    command = [require_program("openssl"), *options.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


def run_nginx(on_sub_path, *, folder, certificate, port, upstream_port):
    """Only the ports, the name and the certificate's folder differ from the manual."""
    local = {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000;": f"127.0.0.1:{upstream_port};",
        "/etc/ssl/example.com": str(certificate.parent),
        "server_name example.com": "server_name localhost",
    }
    site = _replace(_recipe("nginx", on_sub_path), local)
    (folder / "nginx.conf").write_text(NGINX_MAIN.format(site=site))
    command = [require_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    return _running(command, folder, port)


def run_caddy(on_sub_path, **place):
    return _run_caddy(_recipe("caddyfile", on_sub_path), **place)


def run_locked_caddy(on_sub_path, **place):
    command = [require_program("caddy"), "hash-password", "--plaintext", PASSWORD]
    hashed = subprocess.check_output(command, text=True).strip()
    (recipe,) = _blocks("caddy")
    return _run_caddy(_replace(recipe, {"HASH": hashed}), **place)


def _run_caddy(recipe, *, folder, certificate, port, upstream_port):
    """It is given our certificate, so that it asks nobody for one."""
    key = certificate.with_name("privkey.pem")
    local = {
        "example.com {": f"https://:{port} {{\n tls {certificate} {key}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
    }
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + _replace(recipe, local))
    return _running([require_program("caddy"), "run"], folder, port)


@contextlib.contextmanager
def _running(command, folder, port):
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=env) as process:
        try:
            wait_until(lambda: _is_listening(process, port), "the proxy to start")
            yield
        finally:
            process.terminate()


def _replace(text, replacements):
    for old, new in replacements.items():
        assert old in text, f"The manual no longer has {old!r}"
        text = text.replace(old, new)
    return text


def _is_listening(process, port):
    assert process.poll() is None, "The proxy refused to start"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
