"""Model folders and the ONNX runtime."""

import os

# ONNX Runtime reports its use to its makers unless this is set before it loads, and a guard must not phone home.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
