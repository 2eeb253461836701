#!/bin/sh
# Runs OpenSSH's server on loopback with the block from docs/hosting.md, word for word, and
# throwaway keys. nss_wrapper makes up the "play" account, so nothing on the machine is changed
# and the server runs unprivileged.
#
# Usage: sshd.sh FOLDER PORT SECONDS KEYS [GAME OPTION]...
# In FOLDER it leaves key1 ... keyKEYS, and ssh_config for a client. It stops after SECONDS.
set -eu

folder=$1 port=$2 seconds=$3 keys=$4
shift 4
source=$(cd "$(dirname "$0")/../.." && pwd)
sshd=$(PATH=$PATH:/usr/sbin command -v sshd)
uid=$(id -u) gid=$(id -g)
[ "$uid" -ne 0 ] || uid=65534 gid=65534

mkdir -p "$folder/bin" "$folder/home/.ssh"
cp "$(command -v starshrike)" "$folder/bin/game"
printf '#!/bin/sh\nexec "%s/bin/game" "$@" %s\n' "$folder" "$*" >"$folder/bin/starshrike"
printf '#!/bin/sh\necho guest\n' >"$folder/bin/askpass"
chmod +x "$folder"/bin/*

cd "$folder"
ssh-keygen -q -t ed25519 -N '' -f host_key
for number in $(seq "$keys"); do
	ssh-keygen -q -t ed25519 -N '' -f "key$number"
	cat "key$number.pub" >>home/.ssh/authorized_keys
done
echo "[127.0.0.1]:$port $(cat host_key.pub)" >known_hosts
echo "play:$(openssl passwd -6 guest):$uid:$gid::$folder/home:/bin/sh" >passwd
echo "play:x:$gid:" >group

cat >ssh_config <<END
HostName 127.0.0.1
Port $port
User play
UserKnownHostsFile $folder/known_hosts
HostKeyAlias [127.0.0.1]:$port
IdentitiesOnly yes
IdentityAgent none
LogLevel ERROR
END

# What a server has before the block is added, with sftp on as it is in Debian's.
cat >sshd_config <<END
ListenAddress 127.0.0.1:$port
HostKey $folder/host_key
PidFile none
StrictModes no
MaxStartups 200
Subsystem sftp internal-sftp
SetEnv PATH=$folder/bin:/usr/bin:/bin
END
sed -n '/^Match User play$/,/^```$/p' "$source/docs/hosting.md" | sed '$d' >>sshd_config

set -- env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$folder/passwd" \
	NSS_WRAPPER_GROUP="$folder/group" "$sshd" -D -e -f "$folder/sshd_config"
if [ "$(id -u)" -eq 0 ]; then
	chown -R "$uid:$gid" .
	set -- setpriv --reuid="$uid" --regid="$gid" --clear-groups "$@"
fi
exec timeout "$seconds" "$@" 2>sshd.log
