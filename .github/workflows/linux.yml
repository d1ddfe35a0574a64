# Everything that a change must pass. The scripts make their own Debian folders for GIMP 3.0 and 3.2.
name: Linux
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:13
      options: --privileged # for bubblewrap, which enters the folder of GIMP 3.2
    steps:
      - name: Install git
        run: apt-get update && apt-get -y install --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Test and lint
        run: git config --global --add safe.directory "$PWD" && .ci/run
