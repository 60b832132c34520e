"""The benchmarks. docs/performance.md has their figures."""

import tests  # noqa: F401 (sets Django up with the test key)
