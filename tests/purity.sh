#!/bin/sh
# Proves from its symbols that the core needs nothing from outside and has no
# state of its own.
# Usage: purity.sh LIBRARY
set -eu

nm=${NM:-nm}

# Prints NAME|STATE for each symbol, where the state is wanted, mutable or constant. Tables of
# pointers are constant, but a linker must fill them in, so they have sections of their own.
elf_symbols() {
	"$nm" --format=sysv "$1" | awk -F'|' '
		NF < 7 { next }
		{ gsub(/ /, ""); state = "constant" }
		$3 ~ /^[BbCDdGgSs]$/ && $7 !~ /^\.(data\.rel\.ro|rodata)/ { state = "mutable" }
		$3 == "U" { state = "wanted" }
		{ print $1 "|" state }'
}

# A name from C begins with an underscore here. Any other is a label of the assembler.
mach_o_symbols() {
	"$nm" -m "$1" | awk '
		$NF !~ /^_/ || !/external/ { next }
		{ state = "mutable" }
		/\((__TEXT|__DATA_CONST),|\(__DATA,__const\)/ { state = "constant" }
		/\(undefined/ { state = "wanted" }
		{ print substr($NF, 2) "|" state }'
}

symbols() {
	if "$nm" -m "$1" 2>/dev/null | grep -q '(__TEXT,'; then
		mach_o_symbols "$1"
	else
		elf_symbols "$1"
	fi
}

# Prints each symbol that breaks the rule. Names that begin with two underscores or a dot are the
# compiler's own: 64-bit division, stack guards, sanitizers, coverage.
impurities() {
	symbols "$1" | awk -F'|' '
		$1 ~ /^(__(aeabi|asan|chkstk|ubsan|gcov|llvm|odr_asan|sancov|sanitizer|stack_chk|unnamed|u?div|u?mod)|___asan|\.)/ { next }
		$1 ~ /^_*(GLOBAL_OFFSET_TABLE_|mem(set|cpy|move|cmp)(_chk)?|memset_pattern[0-9]+|bzero)$/ { next }
		$2 == "wanted" { wanted[$1] = 1; next }
		{ defined[$1] = 1; count++ }
		$2 == "mutable" { print "mutable: " $1 }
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
