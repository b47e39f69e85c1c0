# For the tests of the compiler cache, and of building one object first.
FROM buildmedic-test/base
RUN rm /etc/apt/apt.conf.d/stock && apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends automake ccache meson ninja-build
