#include "term/easel.h"

#include <unistd.h>

#include "rig/scratch.h"

struct easel curses;
struct easel direct;
enum colouring easel_colouring = COLOURING_SKY;

#define RGB_PARAMETERS "%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"

/* Traits of real terminals, for machines that lack their descriptions, and some that none has. */
static const char made_up[] =
	"colons|as foot,\n"
	"\tsetaf=\\E[%?%p1%{8}%<%t3%p1%d%e38:5:%p1%d%;m, use=xterm-256color,\n"
	"plain-reverse|as PuTTY,\n\tncv#22, ich@, use=xterm-256color,\n"
	"by-rgb|as xterm-direct, in the form that libvterm reads,\n"
	"\tcolors#0x1000000, pairs#0x10000, RGB, initc@, ccc@,\n"
	"\tsetaf=\\E[%?%p1%{8}%<%t3%p1%d%e38;2;" RGB_PARAMETERS "%;m,\n"
	"\tsetab=\\E[%?%p1%{8}%<%t4%p1%d%e48;2;" RGB_PARAMETERS "%;m, use=xterm-256color,\n"
	"no-region|scrolls by rows,\n\tcsr@, indn@, rin@, use=xterm-256color,\n"
	"no-msgr|moves only in plain ink,\n\tmsgr@, bce@, use=xterm-256color,\n"
	"eager-wrap|scrolls at the corner,\n\txenl@, rmam@, smam@, use=xterm-256color,\n"
	"few-moves|little but addressing,\n"
	"\tcub@, cuf@, cuu@, cud@, hpa@, vpa@, cub1@, cr@, ech@, dch@, ich@, il@, dl@, csr@,\n"
	"\tuse=xterm-256color,\n";

void easel_set_up(struct easel *easel, const char *term, enum painter painter)
{
	struct terminfo_traits traits;

	if (strstr(made_up, file_path(term, "|", "").text)) {
		scratch_write("source", made_up);
		if (scratch_run("command -v tic")->status != 0)
			SKIP("TERM=%s needs tic", term);
		ck_assert_int_eq(scratch_run("tic -x -o terminfo source")->status, 0);
		setenv("TERMINFO", file_path(getenv("HOME"), "/", "terminfo").text, 1);
	}
	if (strcmp(terminfo_choose(term, &traits), term) != 0)
		SKIP("this machine has no description of TERM=%s", term);
	easel->written = tmpfile();
	ck_assert(display_open(&easel->display, term, &traits, painter, easel_colouring,
	                       fileno(easel->written)));
	if (painter == PAINTER_CURSES && easel->display.painter != painter)
		SKIP("curses on TERM=%s needs a wide ncurses and a UTF-8 locale", term);
	emulator_start(&easel->emulator, canvas.width, canvas.height);
	ck_assert(terminfo_load(term));
	easel->emulator.lacks_bce = !terminfo_flag("bce");
	terminfo_unload();
	canvas.own_background = !display_paints_sky(&easel->display);
}

void easel_set_up_both(const char *term)
{
	easel_set_up(&curses, term, PAINTER_CURSES);
	easel_set_up(&direct, term, PAINTER_DIRECT);
	ck_assert_int_eq(direct.display.painter, PAINTER_DIRECT);
}

void easel_feed(struct easel *easel, const char *text)
{
	emulator_feed(&easel->emulator, text, strlen(text), &(struct bytes){0});
}

void easel_paint(struct easel *easel)
{
	const int written = fileno(easel->written);
	char piece[4096];

	easel->output.length = 0;
	REQUIRE(display_paint(&easel->display, &canvas, &easel->output) >= 0, "it was cut short");
	lseek(written, 0, SEEK_SET);
	for (ssize_t got; (got = read(written, piece, sizeof piece)) > 0;)
		bytes_add(&easel->output, piece, (size_t)got);
	REQUIRE(lseek(written, 0, SEEK_SET) == 0 && ftruncate(written, 0) == 0, "cannot rewind");
	bytes_add(&easel->output, "", 1);
	easel->output.length--;
	easel_feed(easel, easel->output.data);
}

static bool shows_glyph(VTermScreenCell seen, uint16_t glyph)
{
	const struct glyph_parts parts = glyph_split(glyph);
	size_t i = 0;

	while (parts.at[i] && parts.at[i] == seen.chars[i])
		i++;
	return parts.at[i] == seen.chars[i];
}

static void require_cell(struct easel *easel, VTermScreenCell seen, int x, int y)
{
	const struct palette *palette = &easel->display.direct.capabilities.palette;
	const struct cell wanted = canvas_row(&canvas, y)[x];
	const struct shade shade = palette_shade(palette, wanted, canvas.sky);
	const char *name = easel == &direct ? "direct" : "curses";

	if (wanted.glyph == GLYPH_TAIL)
		return;
	REQUIRE(shows_glyph(seen, wanted.glyph) && seen.attrs.reverse == shade.reverse,
	        "%s differs at %d,%d:\n%.2500s", name, x, y, emulator_text(&easel->emulator));
	REQUIRE(emulator_colour(seen.bg) == palette_number(palette, shade.ground),
	        "%s has the background %d for %d at %d,%d", name, emulator_colour(seen.bg),
	        shade.ground, x, y);
	REQUIRE((wanted.glyph == ' ' && !shade.reverse) ||
	                (emulator_colour(seen.fg) == palette_number(palette, shade.colour) &&
	                 seen.attrs.bold == shade.bold),
	        "%s has a wrong colour at %d,%d", name, x, y);
}

void easel_paint_and_compare(struct easel *easel)
{
	easel_paint(easel);
	for (int y = 0; y < canvas.height; y++)
		for (int x = 0; x < canvas.width; x++)
			require_cell(easel, emulator_cell(&easel->emulator, x, y), x, y);
}

void easel_paint_both_and_compare(void)
{
	easel_paint_and_compare(&curses);
	easel_paint_and_compare(&direct);
}
