"""PyYAML's safe loader, in C where it was built with that."""

import yaml

SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
