#!/bin/sh
# Runs OpenSSH's server on loopback with a recipe from docs/hosting.md, word for word, and
# throwaway keys. nss_wrapper makes up the "play" account, so nothing on the machine is changed
# and the server runs unprivileged.
#
# Usage: sshd.sh RECIPE FOLDER PORT SECONDS KEYS [GAME OPTION]...
# RECIPE is friends, password, any-key or own-account.
# In FOLDER it leaves key1 ... keyKEYS, and ssh_config for a client. It stops after SECONDS.
set -eu

recipe=$1 folder=$2 port=$3 seconds=$4 keys=$5
shift 5
source=$(cd "$(dirname "$0")/../.." && pwd)
sshd=$(PATH=$PATH:/usr/sbin command -v sshd)
uid=$(id -u) gid=$(id -g)
[ "$uid" -ne 0 ] || uid=65534 gid=65534

# Prints the fenced block that the page marks with this name.
quote() {
	sed -n "/^<!-- recipe: $1 -->\$/,/^\$/p" "$source/docs/hosting.md" | sed '1,2d; /^```$/,$d' | grep .
}

# The page's own useradd and usermod, on the files under ./machine.
sudo() {
	tool=$1
	shift
	# Without root, useradd succeeds but warns about the owner of the home.
	said=$(PATH=$PATH:/usr/sbin "$tool" --prefix "$folder/machine" "$@" 2>&1) && return
	echo "$said" >&2
	return 1
}

mkdir -p "$folder/bin" "$folder/home/.ssh" "$folder/machine/etc" "$folder/machine/home"
cp "$(command -v starshrike)" "$folder/bin/game"
printf '#!/bin/sh\nexec "%s/bin/game" "$@" %s\n' "$folder" "$*" >"$folder/bin/starshrike"
printf '#!/bin/sh\necho guest\n' >"$folder/bin/askpass"
chmod +x "$folder"/bin/*

cd "$folder"
ssh-keygen -q -t ed25519 -N '' -f host_key
for number in $(seq "$keys"); do
	ssh-keygen -q -t ed25519 -N '' -f "key$number"
	case $recipe in
	friends | password) cat "key$number.pub" ;;
	own-account) quote own-account | sed "s|ssh-ed25519 AAAA[.]*|$(cat "key$number.pub")|" ;;
	esac >>home/.ssh/authorized_keys
done
echo "[127.0.0.1]:$port $(cat host_key.pub)" >known_hosts

(cd machine/etc && touch passwd shadow group gshadow)
printf '%s %s\n' UID_MIN "$uid" UID_MAX "$uid" GID_MIN "$gid" GID_MAX "$gid" >machine/etc/login.defs
echo "users:x:$gid:" >machine/etc/group
echo "USERGROUPS_ENAB no" >>machine/etc/login.defs
mkdir -p machine/etc/default
echo "GROUP=$gid" >machine/etc/default/useradd
eval "$(quote account)"
[ "$recipe" != password ] || sudo usermod --password "$(openssl passwd -6 guest)" play
password=$(cut -d: -f2 machine/etc/shadow) shell=$(cut -d: -f7 machine/etc/passwd)
cat >passwd <<END
play:$password:$uid:$gid::$folder/home:$shell
nobody:*:$uid:$gid::/:/bin/false
END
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
case $recipe in
friends | password) quote block ;;
any-key) quote block && quote any-key ;;
esac >>sshd_config

set -- env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$folder/passwd" \
	NSS_WRAPPER_GROUP="$folder/group" "$sshd" -D -e -f "$folder/sshd_config"
if [ "$(id -u)" -eq 0 ]; then
	chown -R "$uid:$gid" .
	set -- setpriv --reuid="$uid" --regid="$gid" --clear-groups "$@"
fi
exec timeout "$seconds" "$@" 2>sshd.log
