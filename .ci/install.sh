# Installs those of some Debian packages that are missing.
debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -q
  DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "$@"
}
