"""What PyPI and npm have published. Nothing here draws a conclusion from it."""
