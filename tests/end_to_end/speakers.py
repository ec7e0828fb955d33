"""A private PulseAudio server, whose one output can be listened to."""

import contextlib
import json
import subprocess

from desktop import private_environment, running
from waiting import PATIENCE_SECONDS, wait_for

HALF_A_SECOND = 48000 * 2 * 2 // 2  # bytes


class Speakers:
    """Games reach it through `variables`, whenever it is switched on."""

    def __init__(self, folder):
        self._socket = folder / "socket"
        self.variables = {"SDL_AUDIODRIVER": "pulseaudio", "PULSE_SERVER": f"unix:{self._socket}"}
        self._environment = private_environment(folder) | self.variables
        self._environment["XDG_RUNTIME_DIR"] = str(folder)

    @contextlib.contextmanager
    def switched_on(self):
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
                  "--high-priority=no", "--disable-shm", "-L", "module-null-sink norewinds=1",
                  "-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"]
        with running(server, env=self._environment):
            wait_for("pulseaudio", self._socket.exists)
            yield

    def players(self):
        """The names that a mixer would list."""
        streams = subprocess.check_output(["pactl", "--format=json", "list", "sink-inputs"],
                                          env=self._environment, timeout=PATIENCE_SECONDS)
        return [stream["properties"]["application.name"] for stream in json.loads(streams)]

    def sounding(self):
        """Listens for half a second."""
        recorder = ["parec", "--device=null.monitor", "--rate=48000", "--latency-msec=50"]
        with running(recorder, env=self._environment, stdout=subprocess.PIPE) as parec:
            samples = parec.stdout.read(HALF_A_SECOND)
        assert len(samples) == HALF_A_SECOND
        return any(samples)
