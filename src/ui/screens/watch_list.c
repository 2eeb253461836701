#include "ui/screens/watch_list.h"

#include "draw/text/page.h"
#include "ui/widgets/live_games.h"
#include "ui/widgets/whereabouts.h"

enum {
	WIDTH = 52,
	NARROW_WIDTH = 40, /* without the sort of game */
	CHROME_ROWS = 6,   /* two headings and a gap above; a gap, a note and the keys below */
	MOST_ROWS = 16,
	NAME_AND_SCORE_WIDTH = 24, /* shared, so that a name is never cut for its " +7" */
};

static struct screen_status status(const void *self)
{
	const struct live_games *games = &((const struct watch_list *)self)->games;

	return (struct screen_status){.refreshing = true,
	                              .shows_play = games->count > 0 && games->list[0].open &&
	                                            !games->list[0].paused};
}

static int64_t game_in_row(const struct watch_list *list)
{
	return list->games.count > 0 ? list->games.list[list->row].game : 0;
}

static void choose_game(struct watch_list *list, int64_t game)
{
	for (int i = 0; i < list->games.count; i++)
		if (list->games.list[i].game == game)
			list->row = i;
}

static bool shows_public_room(const struct watch_list *list)
{
	const struct live_game *game = &list->games.list[list->row];

	return list->games.count > 0 && mode_in_arena(game->mode) && !game->unlisted;
}

/* By the round and not by its name, which guests in several rooms may have. */
static struct next join(struct watch_list *list, const struct live_game *game)
{
	static struct rooms rooms;

	if (!list->may_fly) {
		MESSAGE(list->outcome, INK_CYAN, "To fly, come with: join %s",
		        live_games_name(game).text);
		return NEXT_STAY;
	}
	rooms_list(list->store, &rooms);
	for (const struct room_listing *room = rooms.list; room < rooms.list + rooms.count; room++)
		if (rooms_game(room->room, room->round) == game->game)
			return NEXT_OPEN(&entrance_screen,
			                 .room = {.mode = room->mode, .room = room->room});
	MESSAGE(list->outcome, INK_CYAN, "That round is over");
	return NEXT_STAY;
}

static struct next watch(int64_t game)
{
	return NEXT_OPEN(&viewer_screen, .viewing = {.kind = VIEW_LIVE, .game = game});
}

static struct next look_for_awaited(struct watch_list *list)
{
	const struct whereabouts where = whereabouts_find(list->store, list->awaited);

	list->why_waiting = whereabouts_why_not_watched(&where);
	if (where.game == 0)
		return NEXT(MOVE_REDRAW);
	choose_game(list, where.game);
	return watch(where.game);
}

static struct next refresh(void *self)
{
	struct watch_list *list = self;
	const struct live_games *games = &list->games;
	const int64_t chosen = game_in_row(list);

	live_games_list(list->store, &list->games);
	/* The order changes with the scores, and the choice must not. */
	list->row = int_max(int_min(list->row, games->count - 1), 0);
	choose_game(list, chosen);
	return list->awaited.text[0] ? look_for_awaited(list) : NEXT(MOVE_REDRAW);
}

static struct next key(void *self, struct press press)
{
	struct watch_list *list = self;
	struct message *outcome = &list->outcome;

	*outcome = (struct message){"", INK_CYAN};
	if (menu_leaves(press))
		return NEXT_BACK;
	if (press.action == ACTION_HELP)
		return NEXT_OPEN(&help_screen, .help.start = HELP_WATCHING);
	if (list->games.count == 0)
		return NEXT_STAY;

	const struct live_game *game = &list->games.list[list->row];
	if (key_is(press.key, 'f') && shows_public_room(list))
		return join(list, game);
	if (!menu_chooses(press))
		list->row = int_wrap(list->row + menu_step(press).y, list->games.count);
	else if (game->open)
		return watch(game->game);
	else
		text_format(outcome->text, sizeof outcome->text, "%s is %s",
		            live_games_name(game).text,
		            game->unlisted ? "in a private room" : "playing in private");
	return NEXT_STAY;
}

static const char *sort_of(const struct live_game *game)
{
	if (game->mode == MODE_PRACTICE || mode_in_arena(game->mode))
		return mode_name((int32_t)game->mode);
	return scores_table_name((int32_t)scores_table(game->mode, game->difficulty));
}

static void draw_row(const struct watch_list *list, struct canvas *canvas, struct point at, int row)
{
	const struct live_game *game = &list->games.list[row];
	const bool chosen = row == list->row;
	const char *state = game->paused ? "paused" : "";
	/* Rivals have no waves, and nor has a warm-up. */
	const struct words wave = game->mode == MODE_RIVALS || (game->unlisted && game->wave == 0)
	                                  ? (struct words){"-"}
	                                  : words_number(int_max(game->wave, 0));
	const struct words score = words_number(int_max(game->score, 0));
	char name[sizeof(struct short_name) + NAME_AND_SCORE_WIDTH];
	char line[200];

	text_fit(name, sizeof name, live_games_players(game).text,
	         NAME_AND_SCORE_WIDTH - text_width(score.text));
	text_format(line, sizeof line, "%s %s%s %4s ", chosen ? ">" : " ", name, score.text,
	            wave.text);
	if (canvas->width >= WIDTH)
		text_append(line, sizeof line, " %-10s", sort_of(game));
	else if (mode_in_arena(game->mode))
		state = sort_of(game);
	text_append(line, sizeof line, "%-8s", game->open ? state : "private");
	canvas_text(canvas, at.x, at.y, line,
	            chosen ? INK_CYAN_PLATE : (game->open ? INK_PLAIN : INK_GREY));
	if (chosen)
		canvas->cursor = (struct cursor){true, at.x + 2, at.y};
}

static struct message note_for(const struct watch_list *list, int width)
{
	static const char waiting[] = ". Waiting...";
	struct message note = list->why_waiting;

	if (list->outcome.text[0] || !list->awaited.text[0])
		return list->outcome;
	if (text_width(note.text) + text_width(waiting) <= width)
		text_append(note.text, sizeof note.text, "%s", waiting);
	return note;
}

static const char *keys_for(const struct watch_list *list)
{
	if (shows_public_room(list))
		return "Enter watch  f fly with them  Esc back";
	return list->games.count > 0 ? "Up/Down choose  Enter watch  Esc back" : "Esc back";
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct watch_list *list = self;
	const int count = list->games.count;
	const bool wide = canvas->width >= WIDTH;
	const int rows = int_min(canvas->height - CHROME_ROWS, MOST_ROWS);
	const int first = menu_first_row(list->row, rows, count);
	const int left = (canvas->width - (wide ? WIDTH : NARROW_WIDTH)) / 2;
	const int top = (canvas->height - rows - CHROME_ROWS) / 2;
	const int bottom = top + rows + CHROME_ROWS - 1;
	const struct message note = note_for(list, canvas->width);
	char heading[48] = "NOW PLAYING";

	(void)detail;
	if (count > 0)
		text_append(heading, sizeof heading, "   %d of %d", list->row + 1,
		            list->games.playing);
	page_draw(canvas, (struct rect){left, top, canvas->width - 2 * left, rows + CHROME_ROWS});
	canvas_text(canvas, left + 2, top, heading, INK_BOLD);
	canvas->cursor = (struct cursor){true, left + 2, top};
	canvas_text(canvas, left + 2, top + 2,
	            wide ? "NAME               SCORE WAVE  GAME" : "NAME               SCORE WAVE",
	            INK_GREY);
	for (int row = first; row < int_min(first + rows, count); row++)
		draw_row(list, canvas, (struct point){left, top + 3 + row - first}, row);
	if (count == 0) {
		canvas_centre(canvas, top + 5, "Nobody is playing just now.", INK_PLAIN);
		canvas_centre(canvas, top + 6, "Games appear here as they start.", INK_GREY);
	}
	canvas_centre(canvas, bottom - 1, note.text, note.ink);
	canvas_centre(canvas, bottom, keys_for(list), INK_GREY);
}

static void resume(void *self, const struct parting *parting)
{
	struct watch_list *list = self;

	list->outcome = parting->refusal;
	if (parting->watched)
		list->awaited = (struct marked_name){""};
	refresh(list);
}

static struct next open_list(void *self, struct session *session, const struct next *next)
{
	struct watch_list *list = self;

	list->store = session->store;
	list->may_fly = !session->launch.watch;
	if (next->launched)
		list->awaited = session->launch.sought;
	return refresh(list);
}

const struct screen watch_list_screen = {
	.size = sizeof(struct watch_list),
	.placing = SCREEN_ON_TOP,
	.open = open_list,
	.key = key,
	.draw = draw,
	.status = status,
	.refresh = refresh,
	.resume = resume,
};
