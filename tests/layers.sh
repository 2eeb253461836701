#!/bin/sh
# Holds each folder of the source to what it may include, so that data flows one way.
# Usage: layers.sh SOURCE_FOLDER
set -eu

# A pattern for the file, then one for what it may include. The first row that matches a file is
# the one that counts.
pure='base/(geometry|rng|ticks)[.]h|<(stdbool|stddef|stdint|string)[.]h>'
system='<[a-z0-9/_]+[.]h>'
stored='settings/|ledger/|saves/|recording/|presence/'
drawn="base/|scene/|term/canvas[.]h|$system"
shown="draw/|term/canvas[.]h|feed/|arena/rooms[.]h|base/|scene/|$stored|$system"
rules="
^base/(geometry|rng|ticks)[.] $pure
^base/ base/|$system
^scene/ scene/|$pure
^core/pilot/ core/(pilot/|tuning|unit|world/motion)|scene/|$pure
^core/ core/|scene/|$pure
^term/ term/|base/|$system
^draw/text/ draw/text/|$drawn
^draw/choice/ draw/(choice/|text/|view)|$drawn
^draw/field/ draw/(field/|text/|view|glyphs)|$drawn
^draw/hud/ draw/(hud/|text/|view|glyphs)|$drawn
^draw/ draw/|$drawn
^settings/ settings/|base/|scene/|$system
^ledger/ ledger/|base/|scene/|$system
^saves/ saves/|ledger/|base/|scene/|core/|$system
^recording/ recording/|saves/|ledger/|base/|scene/|$system
^presence/ presence/|saves/|ledger/|base/|scene/|$system
^arena/ arena/|base/|scene/|core/|$stored|$system
^feed/ feed/|arena/|base/|scene/|core/|$stored|$system
^cast/ cast/|base/|scene/|draw/|term/|$stored|feed/|$system
^ui/app/loop[.] ui/app/|presence/|base/|term/|$system
^ui/app/ ui/app/|ui/screens/screen[.]h|$shown
^ui/screens/arena_ ui/(screens/(screen|arena_[a-z]+)[.]h|[a-z_]+[.]h|widgets/)|$shown
^ui/screens/solo_ ui/(screens/(screen|solo_[a-z]+)[.]h|[a-z_]+[.]h|widgets/)|$shown
^ui/screens/title ui/(screens/(screen|title[a-z_]*)[.]h|[a-z_]+[.]h|widgets/)|$shown
^ui/screens/ OWN|ui/(screens/screen[.]h|[a-z_]+[.]h|widgets/)|$shown
^ui/widgets/ ui/widgets/|$shown
^ui/ ui/([a-z_]+[.]h|widgets/)|$shown
^host/ host/|arena/rooms[.]h|base/|$stored|$system
^cli/ cli/|arena/rooms[.]h|cast/|base/|scene/|core/|$stored|feed/|host/|$system
^main[.]c cli/|host/|$stored|term/|ui/|base/|$system
"

# Reads FILE:#include ... lines, and prints those that break a rule. OWN is the file's own header.
trespasses() {
	RULES=$rules awk -F':#include *' '
		BEGIN { count = split(ENVIRON["RULES"], words, " ") }
		{
			allowed = "nothing"
			for (i = count - 1; i > 0; i -= 2)
				if ($1 ~ words[i]) allowed = words[i + 1]
			own = $1
			sub(/[.]c$/, ".h", own)
			sub(/OWN/, own, allowed)
			header = $2
			gsub(/"/, "", header)
			if (header !~ "^(" allowed ")" || (header ~ /^<(n?curses|term)[.]h>/ && $1 !~ /^term\//))
				print
		}'
}

# The check must be able to fail.
caught=$(printf '%s:#include %s\n' draw/hud/hud.c '"core/tuning.h"' core/game.c '<stdio.h>' \
	ui/screens/help.c '"ui/screens/title.h"' ui/session.c '<curses.h>' \
	new/file.c '"base/text.h"' | trespasses | wc -l)
if [ "$caught" -ne 5 ]; then
	echo "layers: this awk lets a forbidden include pass" >&2
	exit 1
fi

cd "$1"
found=$(find . -name '*.[ch]' -exec grep '^#include' /dev/null {} + | sed 's|^\./||' | trespasses)
if [ -n "$found" ]; then
	printf 'layers: these may not be included there:\n%s\n' "$found" >&2
	exit 1
fi

# A file and its header count as one. tsort complains of a circle, and may or may not fail.
circle=$(grep '^#include "ledger/' ledger/*.[ch] | sed 's/[.][ch]:#include "/ /; s/[.]h"//' |
	tsort 2>&1 >/dev/null || true)
if [ -n "$circle" ]; then
	printf 'layers: the ledger includes itself in a circle:\n%s\n' "$circle" >&2
	exit 1
fi
echo "layers: every folder includes only what it may"
