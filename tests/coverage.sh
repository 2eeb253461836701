#!/bin/sh
# Run by `make coverage` in a copy of the source. Prints the share of lines that `make check` runs,
# and leaves each file annotated in lines/, where ##### marks a line that never ran.
set -eu

./configure --quiet CFLAGS='-O0 -g --coverage'
make -s V=1 -j2 check
mkdir lines
for file in src/main.c src/*/*.c src/*/*/*.c; do
	${GCOV:-gcov} --stdout "$file" >"lines/$(echo "$file" | tr / -)" 2>/dev/null
done
awk -F: '
	FNR == 1 { split(FILENAME, part, "-"); folder = part[3] ? part[2] : "main" }
	$1 ~ /[0-9]/ { run[folder]++ }
	$1 ~ /[0-9#]/ { all[folder]++ }
	END {
		for (folder in all)
			printf "%-9s %5.1f%% of %d lines\n", folder, 100 * run[folder] / all[folder], all[folder]
	}' lines/* | sort
echo "To see what did not run: grep -n '#####' coverage/lines/*"
