#include "ui/ending.h"

#include "draw/wrap.h"
#include "recording/retention.h"
#include "ui/figures.h"
#include "ui/ranking.h"

enum {
	DEMO_LINGERS = SECONDS(4),
	/* A player is still steering and firing as the game ends. */
	HANDS_OFF_TIME = MILLISECONDS(800),
};

static bool needs_name(const struct filing *filing)
{
	struct store *store = filing->store;

	if (filing->standing.place == 0 || filing->result.points == 0)
		return false;
	if (store->role == ROLE_PLAYER)
		return !records_name(store).text[0];
	return store->role == ROLE_GUEST || filing->standing.place <= SCORES_PLACES;
}

/* The score is entered before the name is asked for, so that a hang-up cannot lose it. */
static void ask_name_if_needed(struct ending *ending)
{
	const struct filing *filing = ending->filing;
	const bool nameless = filing->store->role == ROLE_PLAYER;

	if (needs_name(filing))
		prompt_open(&ending->prompt, filing->store, filing->result.game,
		            filing->standing.own.name,
		            nameless ? name_from("") : filing->standing.own.name);
}

static enum next key(struct screen *screen, struct press press)
{
	struct ending *ending = (struct ending *)screen;

	if (ending->deaf_ticks > 0) {
		ending->deaf_ticks = HANDS_OFF_TIME;
		return NEXT_STAY;
	}
	if (ending->prompt.state == PROMPT_ASKING) {
		prompt_key(&ending->prompt, press.key);
		return NEXT_STAY;
	}
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (!ending->filing)
		return NEXT_STAY;
	if (ending->recorded && key_is(press.key, 'r'))
		return NEXT_REPLAY;
	if (press.key.code == K_ENTER)
		return NEXT_ANOTHER_GAME;
	return press.key.code == K_ESCAPE ? NEXT_TITLE : NEXT_STAY;
}

static bool ticking(const struct screen *screen)
{
	const struct ending *ending = (const struct ending *)screen;

	return !ending->filing || ending->deaf_ticks > 0 || ending->filing->retry_ticks > 0;
}

static void retry(struct ending *ending)
{
	filing_tick(ending->filing);
	ask_name_if_needed(ending);
	/* A key on its way to the page as it was must not answer. */
	if (ending->prompt.state == PROMPT_ASKING)
		ending->deaf_ticks = HANDS_OFF_TIME;
}

static enum next tick(struct screen *screen, usec now)
{
	struct ending *ending = (struct ending *)screen;

	(void)now;
	if (!ending->filing)
		return ++ending->ticks < DEMO_LINGERS ? NEXT_STAY : NEXT_ANOTHER_GAME;
	count_down(&ending->deaf_ticks);
	if (ending->filing->retry_ticks > 0)
		retry(ending);
	return NEXT_STAY;
}

static void add_question(struct panel *panel, const struct ending *ending)
{
	const int first = panel->count;

	panel_gap(panel);
	if (ending->prompt.state == PROMPT_ASKING) {
		prompt_add(panel, &ending->prompt);
	} else {
		if (ending->recorded)
			PANEL_ADD(panel, INK_PLAIN, "r replay the last ten seconds");
		PANEL_ADD(panel, INK_PLAIN, "Enter new game   Esc menu   %s quit",
		          bindings_first(ending->bindings, ACTION_QUIT).text);
		panel_rest_cursor(panel, 0);
	}
	/* Nothing is asked until an answer would be heard. */
	if (ending->deaf_ticks > 0)
		panel_hide(panel, first);
}

/* It has rows to itself, so that selecting it picks up nothing else. Returns how many. */
static int draw_daily_line(const struct ending *ending, struct canvas *canvas)
{
	char line[160];

	if (ending->filing->result.table != TABLE_DAILY || ending->prompt.state == PROMPT_ASKING)
		return 0;
	ranking_line(line, sizeof line, ending->filing);
	return wrap_draw_footnote(canvas, line, INK_BOLD);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct ending *ending = (const struct ending *)screen;
	const struct filing *filing = ending->filing;
	const struct viewpoint from = feed_viewpoint(ending->feed);
	struct panel panel = {0};

	ending->behind->draw(ending->behind, canvas, detail);
	if (!filing) {
		figures_add(&panel, from, &(struct score){0}, PAUSES_UNKNOWN);
		PANEL_ADD(&panel, INK_GREY, "The autopilot will try again");
		panel_draw(&panel, canvas);
		return;
	}
	figures_add(&panel, from, &filing->standing.best, filing->result.pauses);
	ranking_add(&panel, filing,
	            ending->prompt.state == PROMPT_SIGNED ? &ending->prompt.name : NULL);
	add_question(&panel, ending);
	panel_draw_within(&panel, canvas, canvas->height - draw_daily_line(ending, canvas));
}

void ending_hold_off(struct ending *ending)
{
	ending->deaf_ticks = HANDS_OFF_TIME;
}

void ending_open(struct ending *ending, const struct screen *behind, const struct feed *feed,
                 const struct bindings *bindings, struct filing *filing)
{
	*ending = (struct ending){.screen = {key, draw, ticking, tick},
	                          .behind = behind,
	                          .feed = feed,
	                          .bindings = bindings,
	                          .filing = filing};
	if (!filing)
		return;
	ending->recorded = retention_has(filing->store, filing->result.game);
	if (feed->scene.wave.phase == PHASE_OVER)
		ending_hold_off(ending);
	ask_name_if_needed(ending);
}
