#!/bin/sh
# Stands in for systemctl, for the arcade's unit alone, and notes each call in /run/calls.
# While /run/broken exists, the service does not start.
set -eu

unit=/etc/systemd/system/starshrike-arcade.service
[ "$1" != --quiet ] || shift
echo "$*" >>/run/calls

stop() { [ ! -f /run/starshrike-arcade.pid ] || kill "$(cat /run/starshrike-arcade.pid)"; }

case $1 in
daemon-reload) ;;
is-enabled) [ -f /run/enabled ] ;;
enable) [ -f $unit ] && touch /run/enabled ;;
disable) rm /run/enabled && stop ;;
restart)
	[ ! -f /run/broken ]
	stop
	sh -c "$(sed -n 's/^ExecStartPre=//p' $unit)"
	sh -c "exec $(sed -n 's/^ExecStart=//p' $unit)" </dev/null >/dev/null 2>&1 &
	;;
*) exit 1 ;;
esac
