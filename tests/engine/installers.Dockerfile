# The image of the tests of releases, which build it. The context holds this machine's Node.js and
# npm, and the pip and uv of today. The base has an old pip.
FROM buildmedic-test/base
COPY . /opt/installers
RUN ln -s /opt/installers/node /opt/installers/python/bin/uv /usr/local/bin/ \
    && ln -s /opt/installers/npm/bin/npm-cli.js /usr/local/bin/npm \
    && python3 -m compileall -q /opt/installers/python/pip
