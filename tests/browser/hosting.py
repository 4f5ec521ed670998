"""A static host on loopback that a test can stop, or make hang."""

import shutil
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host:
    """It lets browsers cache every file for ten minutes, as GitHub Pages does."""

    def __init__(self, folder):
        self.folder, self.asked, self.port = folder, [], 0
        self._answers = threading.Event()
        self._server = None
        self.start()

    def publish(self, site, path):
        shutil.rmtree(self.folder / path, ignore_errors=True)
        shutil.copytree(site, self.folder / path, copy_function=shutil.copyfile)
        return f"http://127.0.0.1:{self.port}/{path.replace(' ', '%20')}/"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *request):
                with suppress(ConnectionError):
                    super().__init__(*request, directory=host.folder)

            def do_GET(self):
                host.asked.append(self.path)
                host._answers.wait()
                super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")
                super().end_headers()

            def log_message(self, *said):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._answers.set()
        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def hang(self):
        self._answers.clear()

    def stop(self):
        self._answers.set()
        self._server.shutdown()
        self._server.server_close()
