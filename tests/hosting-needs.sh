#!/bin/sh
# Says at once what `make check-hosting` lacks, so that it does not fail test by test.
set -u

lacks=
need() {
	PATH=$PATH:/usr/sbin command -v "$1" >/dev/null 2>&1 || lacks="$lacks
  $1 (Debian's $2)"
}

need sshd openssh-server
for program in ssh sftp ssh-keygen; do
	need "$program" openssh-client
done
need useradd passwd
need usermod passwd
need openssl openssl
need timeout coreutils
if [ "$(id -u)" -eq 0 ]; then
	need setpriv util-linux
	need ss iproute2
	need pgrep procps
	need systemd-analyze systemd
fi
# A loader that cannot find a library says so, and runs the program all the same.
[ -z "$(LD_PRELOAD=libnss_wrapper.so env true 2>&1)" ] || lacks="$lacks
  libnss_wrapper.so (Debian's libnss-wrapper)"

[ -z "$lacks" ] && exit
echo "No test was run. make check-hosting needs:$lacks" >&2
exit 1
