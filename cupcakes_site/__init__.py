"""The deployment of 2048 Cupcakes: settings, middleware and the `cupcakes` command."""

__version__ = "1.2.0"
