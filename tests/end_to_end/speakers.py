"""A private PulseAudio server, whose one output can be listened to."""

import contextlib
import json
import socket
import subprocess

from desktop import private_environment, running
from waiting import PATIENCE_SECONDS, wait_for

HALF_A_SECOND = 48000 * 2 * 2 // 2  # bytes


class Speakers:
    """Games reach it through `variables`, whenever it is switched on."""

    def __init__(self, folder):
        self._socket = folder / "socket"
        self._console = folder / "console"
        self.variables = {"SDL_AUDIODRIVER": "pulseaudio", "PULSE_SERVER": f"unix:{self._socket}"}
        self._environment = private_environment(folder) | self.variables
        self._environment["XDG_RUNTIME_DIR"] = str(folder)

    @contextlib.contextmanager
    def switched_on(self):
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
                  "--high-priority=no", "--disable-shm", "-L", "module-null-sink norewinds=1",
                  "-L", f"module-cli-protocol-unix socket={self._console}",
                  "-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"]
        with running(server, env=self._environment):
            wait_for("pulseaudio", self._socket.exists)
            yield

    def _streams(self):
        return json.loads(subprocess.check_output(["pactl", "--format=json", "list", "sink-inputs"],
                                                  env=self._environment, timeout=PATIENCE_SECONDS))

    def players(self):
        """The names that a mixer would list."""
        return [stream["properties"]["application.name"] for stream in self._streams()]

    def cut_off_the_player(self):
        """As a system does that cannot move a stream from an output that has been unplugged."""
        [stream] = self._streams()
        with socket.socket(socket.AF_UNIX) as console:
            console.connect(str(self._console))
            console.sendall(f"kill-sink-input {stream['index']}\n".encode())
            wait_for("the stream to end",
                     lambda: all(each["index"] != stream["index"] for each in self._streams()))

    def sounding(self):
        """Listens for half a second."""
        recorder = ["parec", "--device=@DEFAULT_MONITOR@", "--rate=48000", "--latency-msec=50"]
        with running(recorder, env=self._environment, stdout=subprocess.PIPE) as parec:
            samples = parec.stdout.read(HALF_A_SECOND)
        assert len(samples) == HALF_A_SECOND
        return any(samples)
