#include "term/capabilities.h"

#include <stdio.h>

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

/* Two renditions in a row become one, which is shorter. */
static void join(struct spelling *spelling, const char *next)
{
	size_t length = strlen(spelling->text);

	if (is_rendition(spelling->text) && is_rendition(next)) {
		/* An empty parameter means 0, but not every terminal takes it so. */
		if (--length == strlen(CSI))
			spelling->text[length++] = '0';
		spelling->text[length++] = ';';
		next += strlen(CSI);
	}
	snprintf(spelling->text + length, sizeof spelling->text - length, "%s", next);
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

/* The sequences that changes of ink are made from. */
struct renditions {
	struct spelling plain, bold, reverse;
	struct spelling colours[INK_COUNT];
};

static struct spelling spell_change(const struct renditions *renditions, struct shade from,
                                    struct shade to, const char *colour)
{
	struct spelling change = {""};

	if (from.bold > to.bold || from.reverse > to.reverse ||
	    (from.colour != to.colour && to.colour == PALETTE_OWN_COLOUR)) {
		change = renditions->plain;
		from = (struct shade){.colour = PALETTE_OWN_COLOUR};
	}
	if (to.bold > from.bold)
		join(&change, renditions->bold.text);
	if (to.reverse > from.reverse)
		join(&change, renditions->reverse.text);
	if (to.colour != from.colour)
		join(&change, colour);
	return change;
}

/* Returns whether they all fit. */
static bool keep_changes(struct capabilities *capabilities, const struct renditions *renditions)
{
	const struct shade *inks = capabilities->palette.inks;
	bool fit = true;

	for (int to = 0; to < INK_COUNT; to++)
		for (int from = 0; from < INK_COUNT; from++)
			fit &= keep(&capabilities->ink_changes[from][to],
			            spell_change(renditions, inks[from], inks[to],
			                         renditions->colours[to].text)
			                    .text);
	return fit;
}

static bool read_inks(struct capabilities *capabilities, bool colour)
{
	struct renditions renditions = {
		.plain = spell_plain(), .bold = spell("bold", 0, 0), .reverse = spell("rev", 0, 0)};
	bool usable = terminfo_has("sgr0") && terminfo_has("rev");

	capabilities->palette = palette_read(colour);
	for (int ink = 0; ink < INK_COUNT; ink++) {
		const int number = capabilities->palette.inks[ink].colour;

		if (number == PALETTE_OWN_COLOUR)
			continue;
		usable &= terminfo_has("setaf");
		renditions.colours[ink] = spell("setaf", number, 0);
	}
	return keep_changes(capabilities, &renditions) && usable;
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
	capabilities->moves_in_any_ink = terminfo_flag("msgr");
}

static void read_edits(struct capabilities *capabilities)
{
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

static bool read_all(struct capabilities *capabilities, bool colour)
{
	/* Attributes that take up a cell, glyphs that overstrike, and a terminal with no tilde. */
	const bool odd = terminfo_number("xmc") > 0 || terminfo_flag("os") || terminfo_flag("hz");
	struct spelling clear = spell("sgr0", 0, 0);

	terminfo_append(clear.text, sizeof clear.text, "clear", 0, 0);
	read_moves(capabilities);
	read_edits(capabilities);
	capabilities->corner_scrolls = terminfo_flag("am") && !terminfo_flag("xenl");
	return !odd && reads("cup", CSI "123;45H") && terminfo_has("clear") &&
	       keep(&capabilities->clear, clear.text) &&
	       (!capabilities->corner_scrolls || capabilities->insert_cells) &&
	       read_inks(capabilities, colour);
}

bool capabilities_load(struct capabilities *capabilities, const char *name, bool colour)
{
	*capabilities = (struct capabilities){0};
	if (!terminfo_load(name))
		return false;

	const bool usable = read_all(capabilities, colour);
	terminfo_unload();
	return usable;
}

void capabilities_common(struct capabilities *capabilities)
{
	struct renditions renditions = {
		.plain = {CSI "0m"}, .bold = {CSI "1m"}, .reverse = {CSI "7m"}};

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
	                                      .palette = palette_full()};
	keep(&capabilities->clear, CSI "0m" CSI "H" CSI "2J");
	for (int ink = 0; ink < INK_COUNT; ink++)
		snprintf(renditions.colours[ink].text, sizeof renditions.colours[ink].text,
		         CSI "38;5;%dm", capabilities->palette.inks[ink].colour);
	keep_changes(capabilities, &renditions);
}
