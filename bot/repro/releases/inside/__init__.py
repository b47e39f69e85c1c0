"""Programs that run in a build's container, beside the installer."""
