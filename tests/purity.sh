#!/bin/sh
# Proves from its symbols that the core needs nothing from outside and has no
# state of its own.
# Usage: purity.sh LIBRARY
set -eu

# Prints each symbol that breaks the rule. Tables of pointers are constant, but a linker must fill
# them in, so they are in .data.rel.ro. Names that begin with two underscores or a dot are the
# compiler's own: 64-bit division, stack guards, sanitizers, coverage.
impurities() {
	"${NM:-nm}" --format=sysv "$1" | awk -F'|' '
		NF < 7 { next }
		{ gsub(/ /, ""); name = $1; class = $3; section = $7 }
		name ~ /^(__(aeabi|asan|ubsan|gcov|llvm|odr_asan|sancov|sanitizer|stack_chk|unnamed|u?div|u?mod)|___asan|\.)/ { next }
		name ~ /^_*(GLOBAL_OFFSET_TABLE_|mem(set|cpy|move|cmp)(_chk)?|bzero)$/ { next }
		class == "U" { wanted[name] = 1; next }
		{ defined[name] = 1; count++ }
		class ~ /^[BbCDdGgSs]$/ && section !~ /^\.(data\.rel\.ro|rodata)/ { print "mutable: " name }
		END {
			for (name in wanted) if (!(name in defined)) print "needs: " name
			if (count == 0) print "no symbols could be read"
		}'
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The check must be able to fail.
echo 'int rand(void); static int calls; int roll(void) { return rand() + calls++; }' >"$scratch/impure.c"
${CC:-cc} -c "$scratch/impure.c" -o "$scratch/impure.o"
if [ "$(impurities "$scratch/impure.o" | grep -c -e 'mutable: _*calls' -e 'needs: _*rand')" -ne 2 ]; then
	echo "purity: this nm does not show an impure object to be impure" >&2
	exit 1
fi

impurities "$1" >"$scratch/faults"
if [ -s "$scratch/faults" ]; then
	echo "purity: the core is not pure:" >&2
	cat "$scratch/faults" >&2
	exit 1
fi
echo "purity: the core has no mutable globals, and needs only memset and its kin"
