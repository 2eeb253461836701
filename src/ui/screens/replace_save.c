/* Asks before a new game replaces the saved one of its mode. */
#include "draw/text/panel.h"
#include "ledger/daily.h"
#include "ui/screens/screen.h"
#include "ui/widgets/labels.h"

struct replace_save {
	const struct store *store;
	struct plan wanted;
	struct save_summary saved;
};

static struct next key(void *self, struct press press)
{
	const struct replace_save *replace = self;

	if (key_is(press.key, 'y'))
		return NEXT_OPEN(&solo_screen, .game = {GAME_REPLACING, replace->wanted});
	if (key_is(press.key, 'c'))
		return NEXT_OPEN(&solo_screen, .game = {GAME_CONTINUED, replace->wanted});
	if (key_is(press.key, 'n') || press.key.code == K_ESCAPE)
		return NEXT_OPEN(&title_screen);
	return press.action == ACTION_QUIT ? NEXT_QUIT : NEXT_STAY;
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	static const char *const modes[MODE_COUNT] = {
		[MODE_RANKED] = "", [MODE_DAILY] = "daily ", [MODE_PRACTICE] = "practice "};
	const struct replace_save *replace = self;
	const struct save_summary *saved = &replace->saved;
	const int64_t time = replace->store->time();
	const struct message deadline = labels_deadline(saved->mode, saved->setup.seed, time);
	struct panel panel = {0};

	(void)detail;
	PANEL_ADD(&panel, INK_BOLD, "Replace your saved %sgame?", modes[saved->mode]);
	PANEL_ADD(&panel, INK_PLAIN, "%s wave %d, with %s points",
	          saved->won ? "Won, at" : "It is at", saved->wave,
	          words_number(saved->points).text);
	if (daily_is_late(saved->mode, saved->setup.seed, time))
		PANEL_ADD(&panel, deadline.ink, "%s", deadline.text);
	else
		PANEL_ADD(&panel, INK_CYAN, "%s",
		          saved->mode == MODE_PRACTICE ? "It is only practice"
		                                       : "It will end, and its score be entered");
	PANEL_ADD(&panel, INK_PLAIN, "y replace it   c continue it   n menu");
	panel_rest_cursor(&panel, 0);
	panel_draw(&panel, canvas);
}

static struct next open_question(void *self, struct session *session, const struct next *next)
{
	*(struct replace_save *)self =
		(struct replace_save){session->store, next->game.plan, next->saved};
	return NEXT_STAY;
}

const struct screen replace_save_screen = {
	.size = sizeof(struct replace_save),
	.open = open_question,
	.key = key,
	.draw = draw,
};
