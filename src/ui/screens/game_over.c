#include "ui/screens/game_over.h"

#include "draw/text/wrap.h"
#include "recording/retention.h"
#include "ui/widgets/game_summary.h"
#include "ui/widgets/rank_text.h"

enum {
	DEMO_LINGERS = SECONDS(4),
	/* A player is still steering and firing as the game ends. */
	HANDS_OFF_TIME = MILLISECONDS(800),
};

static bool needs_name(const struct score_entry *entry)
{
	struct store *store = entry->store;

	if (entry->standing.place == 0 || entry->result.points == 0)
		return false;
	if (store->role == ROLE_PLAYER)
		return !ledger_name(store, &store->error).text[0];
	return store->role == ROLE_GUEST || entry->standing.place <= SCORES_PLACES;
}

/* The score is entered before the name is asked for, so that a hang-up cannot lose it. */
static void ask_name_if_needed(struct game_over *over)
{
	const struct score_entry *entry = over->entry;
	const bool nameless = entry->store->role == ROLE_PLAYER;

	if (needs_name(entry))
		name_prompt_open(&over->prompt, entry->store, entry->result.game,
		                 entry->standing.own.name,
		                 nameless ? name_from("") : entry->standing.own.name);
}

static enum next key(struct screen *screen, struct press press)
{
	struct game_over *over = (struct game_over *)screen;

	if (over->deaf_ticks > 0) {
		over->deaf_ticks = HANDS_OFF_TIME;
		return NEXT_STAY;
	}
	if (over->prompt.state == PROMPT_ASKING) {
		name_prompt_key(&over->prompt, press.key);
		return NEXT_STAY;
	}
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (!over->entry)
		return NEXT_STAY;
	if (over->recorded && key_is(press.key, 'r'))
		return NEXT_REPLAY;
	if (press.key.code == K_ENTER)
		return NEXT_ANOTHER_GAME;
	return press.key.code == K_ESCAPE ? NEXT_TITLE : NEXT_STAY;
}

static bool ticking(const struct screen *screen)
{
	const struct game_over *over = (const struct game_over *)screen;

	return !over->entry || over->deaf_ticks > 0 || over->entry->retry_ticks > 0;
}

static void retry(struct game_over *over)
{
	score_entry_tick(over->entry);
	ask_name_if_needed(over);
	/* A key on its way to the page as it was must not answer. */
	if (over->prompt.state == PROMPT_ASKING)
		over->deaf_ticks = HANDS_OFF_TIME;
}

static enum next tick(struct screen *screen, usec now)
{
	struct game_over *over = (struct game_over *)screen;

	(void)now;
	if (!over->entry)
		return ++over->ticks < DEMO_LINGERS ? NEXT_STAY : NEXT_ANOTHER_GAME;
	count_down(&over->deaf_ticks);
	if (over->entry->retry_ticks > 0)
		retry(over);
	return NEXT_STAY;
}

static void add_question(struct panel *panel, const struct game_over *over)
{
	const int first = panel->count;

	panel_gap(panel);
	if (over->prompt.state == PROMPT_ASKING) {
		name_prompt_add(panel, &over->prompt);
	} else {
		if (over->recorded)
			PANEL_ADD(panel, INK_PLAIN, "r replay the last ten seconds");
		PANEL_ADD(panel, INK_PLAIN, "Enter new game   Esc menu   %s quit",
		          bindings_first(over->bindings, ACTION_QUIT).text);
		panel_rest_cursor(panel, 0);
	}
	/* Nothing is asked until an answer would be heard. */
	if (over->deaf_ticks > 0)
		panel_hide(panel, first);
}

/* It has rows to itself, so that selecting it picks up nothing else. Returns how many. */
static int draw_daily_line(const struct game_over *over, struct canvas *canvas)
{
	char line[160];

	if (over->entry->result.table != TABLE_DAILY || over->prompt.state == PROMPT_ASKING)
		return 0;
	rank_text_line(line, sizeof line, over->entry);
	return wrap_draw_footnote(canvas, line, INK_BOLD);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct game_over *over = (const struct game_over *)screen;
	const struct score_entry *entry = over->entry;
	const struct viewpoint from = feed_viewpoint(over->feed);
	struct panel panel = {0};

	over->behind->draw(over->behind, canvas, detail);
	if (!entry) {
		game_summary_add(&panel, from, &(struct score){0}, PAUSES_UNKNOWN);
		PANEL_ADD(&panel, INK_GREY, "The autopilot will try again");
		panel_draw(&panel, canvas);
		return;
	}
	game_summary_add(&panel, from, &entry->standing.best, entry->result.pauses);
	rank_text_add(&panel, entry,
	              over->prompt.state == PROMPT_SIGNED ? &over->prompt.name : NULL);
	add_question(&panel, over);
	panel_draw_within(&panel, canvas, canvas->height - draw_daily_line(over, canvas));
}

void game_over_hold_off(struct game_over *over)
{
	over->deaf_ticks = HANDS_OFF_TIME;
}

void game_over_open(struct game_over *over, const struct screen *behind, const struct feed *feed,
                    const struct bindings *bindings, struct score_entry *entry)
{
	*over = (struct game_over){.screen = {key, draw, ticking, tick},
	                           .behind = behind,
	                           .feed = feed,
	                           .bindings = bindings,
	                           .entry = entry};
	if (!entry)
		return;
	over->recorded = retention_has(entry->store, entry->result.game);
	if (feed->scene.wave.phase == PHASE_OVER)
		game_over_hold_off(over);
	ask_name_if_needed(over);
}
