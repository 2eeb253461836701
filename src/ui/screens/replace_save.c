#include "ui/screens/replace_save.h"

#include "draw/text/panel.h"

static enum next key(struct screen *screen, struct press press)
{
	(void)screen;
	if (key_is(press.key, 'y'))
		return NEXT_REPLACE_SAVE;
	if (key_is(press.key, 'c'))
		return NEXT_CONTINUE;
	if (key_is(press.key, 'n') || press.key.code == K_ESCAPE)
		return NEXT_TITLE;
	return press.action == ACTION_QUIT ? NEXT_QUIT : NEXT_STAY;
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	static const char *const modes[MODE_COUNT] = {
		[MODE_RANKED] = "", [MODE_DAILY] = "daily ", [MODE_PRACTICE] = "practice "};
	const struct save_summary *saved = &((const struct replace_save *)screen)->saved;
	struct panel panel = {0};

	(void)detail;
	PANEL_ADD(&panel, INK_BOLD, "Replace your saved %sgame?", modes[saved->mode]);
	PANEL_ADD(&panel, INK_PLAIN, "It is at wave %d, with %s points", saved->wave,
	          words_number(saved->points).text);
	PANEL_ADD(&panel, INK_CYAN, "%s",
	          saved->mode == MODE_PRACTICE ? "It is only practice"
	                                       : "It will end, and its score be entered");
	PANEL_ADD(&panel, INK_PLAIN, "y replace it   c continue it   n menu");
	panel_rest_cursor(&panel, 0);
	panel_draw(&panel, canvas);
}

void replace_save_open(struct replace_save *replace, struct save_summary saved)
{
	*replace = (struct replace_save){{.key = key, .draw = draw}, saved};
}
