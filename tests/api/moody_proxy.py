"""A proxy on loopback in front of a daemon. The first part of the path picks its mood:

    /busy-NAME/...    503 to the first two requests under that NAME, and then the daemon's reply
    /down-NAME/...    502, as from nginx with no replica left
    /stalled-NAME/... half of a reply, and then nothing
    /slow-NAME/...    the daemon's reply after a moment, so that requests overlap
"""

import threading
import time
from collections import Counter
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BUSY = (b'{"type":"urn:seedbed:problem:busy","title":"The daemon is busy","status":503,'
        b'"detail":"Try again shortly.","errors":[]}')
FRAMING = ("Content-Length", "Connection", "Date")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        _, name, url = self.path.split("/", 2)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with self.server.lock:
            self.server.asked[name] += 1
        with suppress(ConnectionError):  # A client may drop what it no longer wants.
            self.answer(name, "/" + url, body)

    do_POST = do_GET

    def answer(self, name, url, body):
        if name.startswith("busy") and self.server.asked[name] <= 2:
            self.reply(503, {"Content-Type": "application/problem+json", "Retry-After": "0"}, BUSY)
        elif name.startswith("down"):
            self.reply(502, {"Content-Type": "text/html"}, b"<h1>Bad Gateway</h1>")
        elif name.startswith("stalled"):
            self.reply(200, {"Content-Type": "application/json"}, b"{", size=100)
            self.rfile.read(1)
        else:
            if name.startswith("slow") and "/window" not in url:
                self.dawdle(name)
            with closing(self.server.daemon.connect()) as link:
                link.request(self.command, url, body or None)
                reply = link.getresponse()
                headers = {key: value for key, value in reply.getheaders() if key not in FRAMING}
                self.reply(reply.status, headers, reply.read())

    def dawdle(self, name):
        server = self.server
        with server.lock:
            server.at_once[name] += 1
            server.most_at_once[name] = max(server.most_at_once[name], server.at_once[name])
        time.sleep(0.02)
        with server.lock:
            server.at_once[name] -= 1

    def reply(self, status, headers, body, size=None):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": size or len(body)}).items():
            self.send_header(name, value)
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class MoodyProxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, daemon):
        super().__init__(("127.0.0.1", 0), Handler)
        self.daemon, self.lock = daemon, threading.Lock()
        self.asked, self.at_once, self.most_at_once = Counter(), Counter(), Counter()
        self.base = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)
