#!/bin/sh
# Makes chase.gif: the expert autopilot brings ten drifters home with the shrike on its tail.
# A seed is the same game only within a release, so a later one may need another moment.
# Usage: chase.sh STARSHRIKE OUT.gif
# Debian packages: termtosvg librsvg2-bin fonts-dejavu-core imagemagick gifsicle
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" --simulate 1 --seed 2 --record "$work/chase.ssr" >/dev/null
"$1" --replay "$work/chase.ssr" --cast "$work/chase.cast" --from 5:55 --to 6:05
(
	cd "$work"
	termtosvg render chase.cast frames --still-frames --min-frame-duration 60 --template xterm
	# librsvg must be told to hang text from its top, fit it to the cells and keep its spaces.
	# The rectangle is the cursor.
	echo 'text { transform: translate(0, 13px); font-size: 13.29px }
		rect.foreground { display: none }' >fit.css
	for frame in frames/*.svg; do
		sed 's/<text /&xml:space="preserve" /g' "$frame" |
			rsvg-convert --background-color black --stylesheet fit.css --output "$frame.png"
	done
	convert frames/*0.svg.png -append +dither -colors 64 palette.gif
	mogrify -format gif +dither -remap palette.gif frames/*.png
)
gifsicle -O3 --delay 7 --loop "$work"/frames/*.gif --output "$2"
