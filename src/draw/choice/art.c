#include "draw/choice/art.h"

#include "base/text.h"

/* clang-format off */
static const struct art upgrades[UPGRADE_COUNT] = {
	[UPGRADE_STINGER] = {{
		"",
		"-w- - - O-o-o-=@>",
		""}},
	[UPGRADE_BROADSIDE] = {{
		"   \\ | /",
		"   O-O-o-o-o-=@>",
		"   / | \\"}},
	[UPGRADE_BARBS] = {{
		"    ^ ^ ^ ^",
		"-w-*O-O-O-O-=@>",
		"    v v v v"}},
	[UPGRADE_WHIP] = {{
		" \\ | /",
		" - * O-o-o-o-=@>",
		" / | \\"}},
	[UPGRADE_FLARE] = {{
		"          \\  |  /",
		"   o-=@> -- (o) --",
		"          /  |  \\"}},
	[UPGRADE_SQUALL] = {{
		"  ~ ~ ~",
		" ~ ~ ~ O-o-o-=@>",
		"  ~ ~ ~"}},
	[UPGRADE_DYNAMO] = {{
		"             _ - '",
		"o-o-o-o-=@> - - - -",
		"             ' - _"}},
	[UPGRADE_TWIN] = {{
		"",
		"- - - o-o-=@> - - -",
		""}},
	[UPGRADE_HAMMER] = {{
		"             \\ | /",
		"=@> === ===   -w-",
		"             / | \\"}},
	[UPGRADE_SEEKER] = {{
		"           . ' -w-",
		" =@> - - '",
		""}},
	[UPGRADE_HARPOON] = {{
		"",
		" =@>--------<<(o)",
		""}},
	[UPGRADE_ARMOURY] = {{
		"          [R]  [B]",
		"o-o-o-=@>  ( H )",
		"          [S]  [L]"}},
	[UPGRADE_MAGNET] = {{
		"(o) .         . (o)",
		"     >  =@>  <",
		"(o) '         ' (o)"}},
	[UPGRADE_SLIPSTREAM] = {{
		"  ---  ----",
		"--- o-o-o-o-=@> >>",
		"  ---  ----"}},
	[UPGRADE_TRACTOR] = {{
		"        (  (",
		"o-o-=@> ( (   ( H )",
		"        (  ("}},
	[UPGRADE_AEGIS] = {{
		"          .-----.",
		"( H ) ->  [ =@> ]",
		"          '-----'"}},
	[UPGRADE_MARTYR] = {{
		" (o)   (o)  \\",
		"    (o)  =@> ) -w-",
		"            /"}},
	[UPGRADE_SHOCK] = {{
		"  /  /       \\  \\",
		" (  (  ( H )  )  )",
		"  \\  \\       /  /"}},
	[UPGRADE_HUSH] = {{
		"  ,^,   z Z",
		"/('V')\\   o-o-o-=@>",
		"  /^\\"}},
	[UPGRADE_BURNER] = {{
		"        ~~~",
		"('V')  ~~~~~~=@> >>",
		"        ~~~"}},
	[UPGRADE_DECOY] = {{
		"      ?",
		"('V') (?)  o-o-=@>",
		""}},
	[UPGRADE_BLOOD] = {{
		" ! !     $ $ $",
		"('V')    o-o-o-=@>",
		"          +70%"}},
	[UPGRADE_BALLAST] = {{
		"    $ $ $ $",
		"    o-o-o-o-=@>",
		"    # # # #"}},
	[UPGRADE_DAREDEVIL] = {{
		" ! !          +60%",
		"('V') o-o-=@> ( H )",
		""}},
	[UPGRADE_JACKPOT] = {{
		"  $ $ $ $ $ $",
		"  o-o-o-o-o-o-=@>",
		"       x2"}},
	[UPGRADE_QUARTET] = {{
		"    4 3 2 1",
		"    o-o-o-o-=@>",
		"     +150%"}},
	[UPGRADE_SHEPHERD] = {{
		"  (o)   (o)  +150%",
		"     (o)    =@>",
		"  (o)   (o)"}},
	[UPGRADE_BOUNTY] = {{
		"               $$$",
		"o-o-o-=@> - -  -w-",
		""}},
};

static const struct art sectors[SECTOR_COUNT] = {
	[SECTOR_BELT] = {{
		"'####'  '######' '#",
		"  =@>  &     &",
		"##. .######.  .###."}},
	[SECTOR_WELLS] = {{
		"(o) .---.     (o)",
		"   (:::::)  .-.",
		"    `---'  (:::)"}},
	[SECTOR_PINBALL] = {{
		"/=\\   /\\    /=\\ =@>",
		"\\=/  /  \\   \\=/ /",
		"    /   /=\\ ___/"}},
	[SECTOR_NEBULA] = {{
		". . . .     . . . .",
		" . ? .  =@>  . ? .",
		". . . .     . . . ."}},
	[SECTOR_TIDE] = {{
		"    ~~~     ~~~",
		"=@>  ~~ ( H ) ->",
		"    ~~~     ~~~"}},
	[SECTOR_NEST] = {{
		"/('V')\\     /('V')\\",
		"        (o)",
		"    \\_\\_\\_/_/_/"}},
};
/* clang-format on */

static const struct thing {
	const char *sprite;
	enum ink ink;
} things[] = {{"=@>", INK_SHIP},    {"o-", INK_CHAIN},   {"O-", INK_CHAIN},
              {"(o)", INK_DRIFTER}, {"( H )", INK_HOME}, {"-w-", INK_DANGER},
              {"&", INK_DANGER},    {"$", INK_PRIZE},    {"('V')", INK_HUNTED}};

const struct art *art_of_upgrade(enum upgrade upgrade)
{
	return &upgrades[upgrade];
}

const struct art *art_of_sector(enum sector sector)
{
	return &sectors[sector];
}

static const struct thing *thing_at(const char *text)
{
	for (size_t i = 0; i < COUNT_OF(things); i++)
		if (strncmp(text, things[i].sprite, strlen(things[i].sprite)) == 0)
			return &things[i];
	return NULL;
}

void art_draw(struct canvas *canvas, struct point at, const struct art *art, enum ink ink)
{
	for (int y = 0; y < ART_ROWS; y++) {
		const char *row = art->rows[y];

		for (int x = 0; row && row[x];) {
			const struct thing *thing = thing_at(row + x);

			if (thing)
				canvas_text(canvas, at.x + x, at.y + y, thing->sprite, thing->ink);
			else
				canvas_put(canvas, at.x + x, at.y + y, (unsigned char)row[x], ink);
			x += thing ? (int)strlen(thing->sprite) : 1;
		}
	}
}
