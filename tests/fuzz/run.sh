#!/bin/sh
# Run by `make fuzz` in a copy of the source. Needs clang with libFuzzer. An input that fails is
# left there as crash-*.
# Usage: run.sh SECONDS_FOR_EACH_TARGET
set -eu

clang=${CLANG:-clang}
targets='keys settings scores save recording requests replies'
flags='-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all'

./configure --quiet CC="$clang" CFLAGS="$flags -fsanitize=fuzzer-no-link"
make -s V=1 -j2 src/libcore.a src/libapp.a
for target in $targets; do
	# shellcheck disable=SC2086 # several words
	"$clang" $flags -fsanitize=fuzzer -Isrc -Itests "tests/fuzz/$target.c" \
		src/libapp.a src/libcore.a -lsqlite3 -lz -lunistring -o "$target"
	mkdir "$target.corpus"
done
cp tests/samples/config-* settings.corpus
cp tests/samples/scores-* tests/samples/player-* scores.corpus
cp tests/samples/save-* save.corpus
cp tests/samples/recording-* recording.corpus

for target in $targets; do
	dictionary=
	[ ! -f "tests/fuzz/$target.dict" ] || dictionary=-dict=tests/fuzz/$target.dict
	# shellcheck disable=SC2086 # it may be no word at all
	if ! "./$target" $dictionary -max_total_time="$1" -timeout=10 "$target.corpus" 2>"$target.log"; then
		tail -n 60 "$target.log"
		exit 1
	fi
	echo "fuzz $target: $(tail -n 1 "$target.log")"
done
