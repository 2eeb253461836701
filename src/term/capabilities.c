#include "term/capabilities.h"

#include "base/text.h"
#include "term/terminfo.h"

#define CSI "\033["

struct spelling {
	char text[TERMINFO_LONGEST_SEQUENCE];
};

static struct spelling spell(const char *capability, int first, int second)
{
	struct spelling spelling = {""};

	terminfo_append(spelling.text, sizeof spelling.text, capability, first, second);
	return spelling;
}

/* With 122 and 44 for its parameters, which a position turns into 123 and 45. */
static bool reads(const char *capability, const char *text)
{
	return strcmp(spell(capability, 122, 44).text, text) == 0;
}

/* Returns `final` if the capability is CSI, a count and that byte; otherwise 0. */
static char counted(const char *capability, char final)
{
	char standard[] = CSI "122?";

	*strchr(standard, '?') = final;
	return (char)(reads(capability, standard) ? final : 0);
}

/* Returns whether it fits. */
static bool keep(struct phrase *phrase, const char *text)
{
	const size_t length = strlen(text);

	if (length > sizeof phrase->text)
		return false;
	memcpy(phrase->text, text, length);
	phrase->length = (uint8_t)length;
	return true;
}

/* Whether the text is one Select Graphic Rendition sequence and nothing else. */
static bool is_rendition(const char *text)
{
	return strncmp(text, CSI, 2) == 0 &&
	       strcmp(text + 2 + strspn(text + 2, "0123456789;:"), "m") == 0;
}

/* Returns false for anything but a rendition, or nothing. */
static bool keep_parameters(struct phrase *phrase, struct spelling sequence)
{
	if (!is_rendition(sequence.text))
		return !sequence.text[0];
	*strchr(sequence.text, 'm') = ';';

	const char *parameters = sequence.text + strlen(CSI);
	/* An empty parameter means 0, but not every terminal takes it so. */
	return keep(phrase, strcmp(parameters, ";") == 0 ? "0;" : parameters);
}

/* The painter never leaves the ASCII character set, so it needs no sequence to return to it. */
static struct spelling spell_plain(void)
{
	static const char *const returns[] = {"\033(B", "\017"};
	struct spelling plain = spell("sgr0", 0, 0);

	for (size_t i = 0; i < COUNT_OF(returns); i++) {
		char *found = strstr(plain.text, returns[i]);
		const size_t length = strlen(returns[i]);

		if (found)
			memmove(found, found + length, strlen(found + length) + 1);
	}
	return plain;
}

static bool read_colour(struct phrase *phrase, const char *capability, int number)
{
	return keep_parameters(phrase, spell(capability, number, 0)) && phrase->length > 0;
}

static bool read_inks(struct capabilities *capabilities, enum colouring colouring)
{
	const struct palette *palette = &capabilities->palette;
	bool usable = terminfo_has("sgr0") && terminfo_has("rev") &&
	              keep_parameters(&capabilities->plain, spell_plain()) &&
	              keep_parameters(&capabilities->bold, spell("bold", 0, 0)) &&
	              keep_parameters(&capabilities->reverse, spell("rev", 0, 0));

	capabilities->palette = palette_read(colouring);
	for (int ink = 0; ink < INK_COUNT; ink++) {
		const int colour = palette->inks[ink].colour;

		if (colour != INK_OWN_COLOUR)
			usable &= read_colour(&capabilities->colours[colour], "setaf",
			                      palette_number(palette, colour));
	}
	for (int ground = 0; ground < PALETTE_COLOURS && palette->painted; ground++)
		usable &= read_colour(&capabilities->grounds[ground], "setab",
		                      palette_number(palette, ground));
	/* terminfo has no names for these, but they are older than any terminal with 256 colours.
	 */
	if (palette->painted) {
		keep(&capabilities->unbold, "22;");
		keep(&capabilities->unreverse, "27;");
	}
	return usable;
}

static void read_moves(struct capabilities *capabilities)
{
	capabilities->up = counted("cuu", 'A');
	capabilities->down = counted("cud", 'B');
	capabilities->right = counted("cuf", 'C');
	capabilities->left = counted("cub", 'D');
	if (reads("hpa", CSI "123G"))
		capabilities->to_column = 'G';
	capabilities->backspace = reads("cub1", "\b");
	capabilities->carriage_return = reads("cr", "\r");
	capabilities->line_feed = reads("cud1", "\n") || reads("ind", "\n");
	capabilities->row_steps = reads("ri", "\033M") && reads("csr", CSI "123;45r");
	capabilities->moves_in_any_ink = terminfo_flag("msgr");
}

static void read_edits(struct capabilities *capabilities)
{
	capabilities->erases_in_colour = terminfo_flag("bce");
	capabilities->erase_cells = counted("ech", 'X');
	/* Some terminals shift only as far as a cell that was never written. */
	if (!terminfo_flag("in")) {
		capabilities->insert_cells = counted("ich", '@');
		capabilities->delete_cells = counted("dch", 'P');
	}
	/* Some scroll old rows back in, not blank ones. */
	if (terminfo_flag("da") || terminfo_flag("db") || terminfo_flag("ndscr"))
		return;
	capabilities->insert_rows = counted("il", 'L');
	capabilities->delete_rows = counted("dl", 'M');
	capabilities->regions = reads("csr", CSI "123;45r") && terminfo_has("ind") &&
	                        terminfo_has("ri") &&
	                        keep(&capabilities->scroll_up, spell("ind", 0, 0).text) &&
	                        keep(&capabilities->scroll_down, spell("ri", 0, 0).text);
}

static bool read_all(struct capabilities *capabilities, enum colouring colouring)
{
	/* Attributes that take up a cell, glyphs that overstrike, and a terminal with no tilde. */
	const bool odd = terminfo_number("xmc") > 0 || terminfo_flag("os") || terminfo_flag("hz");

	read_moves(capabilities);
	read_edits(capabilities);
	capabilities->corner_scrolls = terminfo_flag("am") && !terminfo_flag("xenl");
	return !odd && reads("cup", CSI "123;45H") && terminfo_has("clear") &&
	       keep(&capabilities->clear, spell("clear", 0, 0).text) &&
	       (!capabilities->corner_scrolls || capabilities->insert_cells) &&
	       read_inks(capabilities, colouring);
}

bool capabilities_load(struct capabilities *capabilities, const char *name,
                       enum colouring colouring)
{
	*capabilities = (struct capabilities){0};
	if (!terminfo_load(name))
		return false;

	const bool usable = read_all(capabilities, colouring);
	terminfo_unload();
	return usable;
}

void capabilities_common(struct capabilities *capabilities)
{
	/* Inserting cells would push a row's end into view on a wider screen. */
	*capabilities = (struct capabilities){.up = 'A',
	                                      .down = 'B',
	                                      .right = 'C',
	                                      .left = 'D',
	                                      .to_column = 'G',
	                                      .delete_cells = 'P',
	                                      .erase_cells = 'X',
	                                      .insert_rows = 'L',
	                                      .delete_rows = 'M',
	                                      .backspace = true,
	                                      .carriage_return = true,
	                                      .line_feed = true,
	                                      .moves_in_any_ink = true,
	                                      .erases_in_colour = true,
	                                      .palette = palette_full()};
	keep(&capabilities->clear, CSI "H" CSI "2J");
	keep(&capabilities->plain, "0;");
	keep(&capabilities->bold, "1;");
	keep(&capabilities->unbold, "22;");
	keep(&capabilities->reverse, "7;");
	keep(&capabilities->unreverse, "27;");
	for (int colour = 0; colour < PALETTE_COLOURS; colour++) {
		char parameters[sizeof capabilities->plain.text];

		text_format(parameters, sizeof parameters, "38;5;%d;", colour);
		keep(&capabilities->colours[colour], parameters);
		text_format(parameters, sizeof parameters, "48;5;%d;", colour);
		keep(&capabilities->grounds[colour], parameters);
	}
}
