"""From a recipe or a Dockerfile to the image that a build runs in."""
