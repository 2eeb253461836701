/* GAME OVER: how the voyage went, the figures beside those of the player's best, the rank, and
 * asking for a name. */
#include <inttypes.h>

#include "draw/text/build.h"
#include "draw/text/wrap.h"
#include "feed/copy.h"
#include "recording/retention.h"
#include "ui/screens/screen.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/rank_text.h"

enum {
	ROW_WIDTH = 24, /* of a label and this game's figure */
	MOST_FIGURES = 8,
	GAP = 2, /* columns between figures */
	WIDTH_FOR_COLUMNS = 78,
	DEMO_LINGERS = SECONDS(4),
	/* A player is still steering and firing as the game ends. */
	HANDS_OFF_TIME = MILLISECONDS(800),
};

struct game_over {
	struct session *session;
	const struct feed *feed;
	struct score_entry *entry; /* NULL for the demo, which moves on by itself */
	struct name_prompt prompt;
	bool recorded;
	int32_t ticks;      /* that the demo has lingered */
	int32_t deaf_ticks; /* left without a key, before one counts */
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

/* Call as the prompt closes. */
static void take_signature(struct game_over *over)
{
	struct session *session = over->session;
	const struct name_prompt *prompt = &over->prompt;

	if (prompt->state != PROMPT_SIGNED)
		return;
	solo_sign(&session->solo, prompt->game, prompt->name);
	if (session->launch.copy)
		copy_sign(session->launch.copy, prompt->game, prompt->name);
}

static struct next another_game(const struct game_over *over)
{
	return NEXT_OPEN(&solo_screen,
	                 .game.plan = session_plan_again(over->session, &over->feed->scene));
}

static struct next key(void *self, struct press press)
{
	struct game_over *over = self;

	if (over->deaf_ticks > 0) {
		over->deaf_ticks = HANDS_OFF_TIME;
		return NEXT_STAY;
	}
	if (over->prompt.state == PROMPT_ASKING) {
		name_prompt_key(&over->prompt, press.key);
		take_signature(over);
		return NEXT_STAY;
	}
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (!over->entry)
		return NEXT_STAY;
	if (over->recorded && key_is(press.key, 'r'))
		return NEXT_OPEN(&viewer_screen, .viewing = {.kind = VIEW_FINISH,
		                                             .game = over->entry->result.game});
	if (press.key.code != K_ENTER && press.key.code != K_ESCAPE)
		return NEXT_STAY;
	session_close_entry(over->session);
	return press.key.code == K_ENTER ? another_game(over) : NEXT_OPEN(&title_screen);
}

static struct screen_status status(const void *self)
{
	const struct game_over *over = self;

	return (struct screen_status){
		.keys = over->prompt.state == PROMPT_ASKING ? KEYS_TEXT : KEYS_USUAL,
		.ticking = !over->entry || over->deaf_ticks > 0 || over->entry->retry_ticks > 0};
}

static void retry(struct game_over *over)
{
	score_entry_tick(over->entry);
	ask_name_if_needed(over);
	/* A key on its way to the page as it was must not answer. */
	if (over->prompt.state == PROMPT_ASKING)
		over->deaf_ticks = HANDS_OFF_TIME;
}

static struct next tick(void *self, usec now)
{
	struct game_over *over = self;

	(void)now;
	if (!over->entry)
		return ++over->ticks < DEMO_LINGERS ? NEXT_STAY : another_game(over);
	count_down(&over->deaf_ticks);
	if (over->entry->retry_ticks > 0)
		retry(over);
	return NEXT_STAY;
}

static void add_cause(struct panel *panel, struct viewpoint from)
{
	if (from.scene->wave.phase != PHASE_OVER)
		PANEL_ADD(panel, INK_PLAIN, "You ended it");
	else if (from.player->lost_to == UNIT_NONE)
		PANEL_ADD(panel, INK_MAGENTA, "The shrike ate every drifter");
	else
		PANEL_ADD(panel, INK_ORANGE, "Killed by %s", words_foe(from.player->lost_to).text);
}

static void add_heading(struct panel *panel, struct viewpoint from, struct voyage_result voyage)
{
	if (voyage.end != VOYAGE_WON) {
		panel->banner = (struct big_text){.text = "GAME OVER", .tint = BIG_ROSE};
		PANEL_ADD(panel, INK_BOLD, "GAME OVER");
		add_cause(panel, from);
		return;
	}
	panel->banner = (struct big_text){.text = "VICTORY", .tint = BIG_GOLD};
	PANEL_ADD(panel, INK_BOLD, "VOYAGE WON");
	PANEL_ADD(panel, INK_GOLD, "Grade %c: %d%% of drifters saved",
	          scene_grade(voyage.saved_percent), voyage.saved_percent);
	if (from.player->ships == 0) {
		add_cause(panel, from);
		panel_spare(panel, SPARE_SOON);
	}
}

static void add_verdict(struct panel *panel, int32_t points, int32_t best)
{
	if (points > best)
		PANEL_ADD(panel, INK_GOLD, "%s more than your best!",
		          words_number(points - best).text);
	else if (points == best)
		PANEL_ADD(panel, INK_GOLD, "Level with your best");
	else
		PANEL_ADD(panel, INK_CYAN, "%s short of your best",
		          words_number(best - points).text);
	panel_spare(panel, SPARE_LAST);
}

struct figure {
	const char *label;
	struct words value, best; /* the second may be empty */
	enum spare spare;         /* on a narrow screen */
};

/* In the order of their columns. */
struct figures {
	struct figure list[MOST_FIGURES];
	int count;
	const char *best; /* what to call the game that they are set beside, or NULL */
};

/* `best` has no points if there is none. `pauses` may be PAUSES_UNKNOWN. */
static struct figures figures_of(struct viewpoint from, const struct score *best, int32_t pauses,
                                 struct voyage_result voyage)
{
	const struct scene *scene = from.scene;
	struct words wave = words_number(scene->wave.number);
	struct words reach;
	struct words best_pauses;

	if (voyage.end == VOYAGE_LOST && scene->wave.number <= VOYAGE_WAVES)
		text_append(wave.text, sizeof wave.text, " of %d", VOYAGE_WAVES);
	text_copy_safe(reach.text, sizeof reach.text, scores_reach(best->wave, best->voyage).text);
	text_copy_safe(best_pauses.text, sizeof best_pauses.text, labels_pauses(best->pauses).text);

	struct figures figures = {
		{{"Score", words_number(from.player->score), words_number(best->points),
	          SPARE_NEVER},
	         {"Wave", wave, reach, voyage.end == VOYAGE_WON ? SPARE_LAST : SPARE_NEVER},
	         {"Time", words_time(scene->ticks), {""}, SPARE_SOON},
	         {"Saved", words_number(from.player->rescued), {""}, SPARE_SOON},
	         {"Eaten", words_number(scene->eaten), {""}, SPARE_SOON},
	         {"Chain", words_number(from.player->best_chain), {""}, SPARE_SOON},
	         {"Kills", words_number(from.player->kills), {""}, SPARE_SOON},
	         {"Pauses", words_number(int_max(pauses, 0)), best_pauses, SPARE_SOON}},
		MOST_FIGURES - (pauses == PAUSES_UNKNOWN),
		NULL};
	if (best->points > 0)
		figures.best = best->voyage.end == VOYAGE_NONE ? "Old rules" : "Your best";
	return figures;
}

static void add_figures_across(struct panel *panel, const struct figures *figures)
{
	const size_t size = sizeof panel->lines[0].text;
	const int lead = figures->best ? text_width(figures->best) : 0;
	char *labels = panel_new_line(panel, INK_GREY);
	char *values = panel_new_line(panel, INK_GOLD);
	char bests[sizeof panel->lines[0].text];

	text_format(labels, size, "%*s", lead, "");
	text_format(values, size, "%*s", lead, "");
	text_copy_safe(bests, size, figures->best ? figures->best : "");
	for (int i = 0; i < figures->count; i++) {
		const struct figure *figure = &figures->list[i];
		const int width =
			(i > 0 || lead > 0 ? GAP : 0) +
			int_max(text_width(figure->label), int_max(text_width(figure->value.text),
		                                                   text_width(figure->best.text)));

		text_append(labels, size, "%*s", width, words_shout(figure->label).text);
		text_append(values, size, "%*s", width, figure->value.text);
		text_append(bests, size, "%*s", width, figure->best.text);
	}
	if (figures->best)
		PANEL_ADD(panel, INK_PLAIN, "%s", bests);
}

static void add_figures_down(struct panel *panel, const struct figures *figures)
{
	if (figures->best) {
		PANEL_ADD(panel, INK_GREY, "%*s%10s", ROW_WIDTH, "This game", figures->best);
		panel_spare(panel, SPARE_LAST);
	}
	for (int i = 0; i < figures->count; i++) {
		const struct figure *figure = &figures->list[i];

		PANEL_ADD(panel, i == 0 ? INK_GOLD : INK_PLAIN, "%s%*s%*s", figure->label,
		          ROW_WIDTH - text_width(figure->label), figure->value.text,
		          figures->best ? 10 : 0, figures->best ? figure->best.text : "");
		panel_spare(panel, figure->spare);
	}
}

static void add_summary(struct panel *panel, struct viewpoint from, const struct score *best,
                        int32_t pauses, struct voyage_result voyage, int width)
{
	const struct scene *scene = from.scene;
	const struct figures figures = figures_of(from, best, pauses, voyage);
	char seed[48];

	text_format(seed, sizeof seed, "Seed %" PRIu32 ", %s", scene->setup.seed,
	            difficulty_name((int32_t)scene->setup.difficulty));
	add_heading(panel, from, voyage);
	if (width >= WIDTH_FOR_COLUMNS) {
		text_append(panel->lines[0].text, sizeof panel->lines[0].text, "  -  %s", seed);
		build_add_summary(panel, &from, SPARE_LAST);
		panel_gap(panel);
		add_figures_across(panel, &figures);
	} else {
		build_add_summary(panel, &from, SPARE_LAST);
		panel_gap(panel);
		add_figures_down(panel, &figures);
		PANEL_ADD(panel, INK_GREY, "%s", seed);
		panel_spare(panel, scene->mode == MODE_PRACTICE ? SPARE_LAST : SPARE_SOON);
	}
	panel_gap(panel);
	if (best->points > 0)
		add_verdict(panel, from.player->score, best->points);
}

static void add_question(struct panel *panel, const struct game_over *over)
{
	const int first = panel->count;

	panel_gap(panel);
	if (over->prompt.state == PROMPT_ASKING) {
		name_prompt_add(panel, &over->prompt);
	} else {
		if (over->recorded) {
			PANEL_ADD(panel, INK_PLAIN, "r replay the last ten seconds");
			panel_spare(panel, SPARE_LAST);
		}
		PANEL_ADD(panel, INK_PLAIN, "Enter new game   Esc menu   %s quit",
		          bindings_first(&over->session->settings.bindings, ACTION_QUIT).text);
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

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct game_over *over = self;
	const struct score_entry *entry = over->entry;
	const struct viewpoint from = feed_viewpoint(over->feed);
	struct panel panel = {0};

	(void)detail;
	if (!entry) {
		add_summary(&panel, from, &(struct score){0}, PAUSES_UNKNOWN,
		            scores_voyage(&from.scene->voyage, from.scene->setup.hull),
		            canvas->width);
		PANEL_ADD(&panel, INK_GREY, "The autopilot will try again");
		panel_draw(&panel, canvas);
		return;
	}
	add_summary(&panel, from, &entry->standing.best, entry->result.pauses, entry->result.voyage,
	            canvas->width);
	rank_text_add(&panel, entry,
	              over->prompt.state == PROMPT_SIGNED ? &over->prompt.name : NULL);
	add_question(&panel, over);
	panel_draw_within(&panel, canvas, canvas->height - draw_daily_line(over, canvas));
}

static void resume(void *self, const struct parting *parting)
{
	struct game_over *over = self;

	if (parting->unasked)
		over->deaf_ticks = HANDS_OFF_TIME;
}

static struct next open_page(void *self, struct session *session, const struct next *next)
{
	struct game_over *over = self;

	over->session = session;
	over->feed = next->feed;
	if (!over->feed->steered)
		return NEXT_STAY;
	over->entry = &session->entry;
	over->recorded = retention_has(session->store, over->entry->result.game);
	if (over->feed->scene.wave.phase == PHASE_OVER)
		over->deaf_ticks = HANDS_OFF_TIME;
	ask_name_if_needed(over);
	return NEXT_STAY;
}

static void close_page(void *self)
{
	struct game_over *over = self;

	if (over->prompt.state != PROMPT_ASKING)
		return;
	name_prompt_close(&over->prompt);
	take_signature(over);
}

const struct screen game_over_screen = {
	.size = sizeof(struct game_over),
	.placing = SCREEN_OVERLAY,
	.open = open_page,
	.close = close_page,
	.key = key,
	.draw = draw,
	.status = status,
	.tick = tick,
	.resume = resume,
};
