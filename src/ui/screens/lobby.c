#include "ui/screens/lobby.h"

#include "draw/text/page.h"
#include "draw/text/wrap.h"
#include "ui/widgets/room_words.h"

enum {
	WIDTH = 64,
	MOST_HEIGHT = 22,
	ABOUT_ROWS = 2,
	LABEL_WIDTH = 20,
	PROGRESS_WIDTH = 20,
};

/* The rooms follow these. */
enum row {
	ROW_CREW,
	ROW_RIVALS,
	ROW_NAMED,
	ROW_FRIEND,
	ROW_PILOT,
	ROW_FIRST_ROOM
};

/* NULL for a row that is no room's. */
static const struct room_listing *room_at(const struct lobby *lobby, int row)
{
	return row < ROW_FIRST_ROOM ? NULL : &lobby->rooms.list[row - ROW_FIRST_ROOM];
}

static enum mode mode_at(int row)
{
	return row == ROW_RIVALS ? MODE_RIVALS : MODE_CREW;
}

static bool has_open_room(const struct lobby *lobby, enum mode mode)
{
	for (int i = 0; i < lobby->rooms.count; i++)
		if (lobby->rooms.list[i].mode == mode && rooms_can_join(&lobby->rooms.list[i]))
			return true;
	return false;
}

static struct next refuse(struct lobby *lobby, const char *reason)
{
	lobby->outcome.ink = INK_ORANGE;
	text_copy_safe(lobby->outcome.text, sizeof lobby->outcome.text, reason);
	return NEXT_STAY;
}

static struct next watch(struct lobby *lobby, const struct room_listing *room)
{
	if (rooms_is_warming_up(room))
		return refuse(lobby,
		              "That room is warming up. Try again when its round has begun.");
	if (!room->game)
		return refuse(lobby, "That room cannot be watched just now.");
	return NEXT_OPEN(&viewer_screen, .viewing = {.kind = VIEW_LIVE, .game = room->game});
}

static struct next watch_by_name(struct lobby *lobby, struct name name)
{
	struct room_listing room;

	return rooms_find_named(lobby->session->store, name, &room)
	               ? watch(lobby, &room)
	               : refuse(lobby, "No room has that name.");
}

static bool admits_watchers(const struct lobby *lobby)
{
	return lobby->session->store->most_watchers > 0;
}

static bool needs_name(const struct lobby *lobby)
{
	const struct room_listing *room = room_at(lobby, lobby->row);

	return lobby->row == ROW_NAMED || (room && room->named);
}

static struct next ask_for_room(struct lobby *lobby, enum room_question purpose, enum mode mode)
{
	lobby->asking_room = purpose;
	lobby->request = (struct room_request){.mode = mode};
	return NEXT_STAY;
}

static struct next choose_room(struct lobby *lobby, const struct room_listing *room)
{
	if (room->named)
		return ask_for_room(lobby, ASKING_TO_JOIN, room->mode);
	return NEXT_OPEN(&entrance_screen, .room = {.mode = room->mode, .room = room->room});
}

static struct next choose(struct lobby *lobby)
{
	switch (lobby->row) {
	case ROW_CREW:
	case ROW_RIVALS:
		return NEXT_OPEN(&entrance_screen, .room = {.mode = mode_at(lobby->row)});
	case ROW_NAMED:
		return ask_for_room(lobby, ASKING_TO_JOIN, MODE_CREW);
	case ROW_FRIEND:
		return ask_for_room(lobby, ASKING_FOR_FRIEND, MODE_CREW);
	case ROW_PILOT:
		if (session_name_is_set(lobby->session))
			return refuse(lobby, "That name is from your settings.");
		name_prompt_open(&lobby->prompt, lobby->session->store, 0, lobby->pilot,
		                 lobby->pilot);
		return NEXT_STAY;
	default:
		return choose_room(lobby, room_at(lobby, lobby->row));
	}
}

static struct next join_friend(struct name name)
{
	struct next next = NEXT_OPEN(&entrance_screen);

	text_copy_safe(next.sought.text, sizeof next.sought.text, name.text);
	return next;
}

static struct next room_name_key(struct lobby *lobby, struct key key)
{
	struct room_request *request = &lobby->request;
	const enum room_question purpose = lobby->asking_room;

	if (key.code == K_ENTER) {
		request->name = name_from(request->name.text);
		if (!name_fold(request->name).text[0])
			return NEXT_STAY;
		lobby->asking_room = ASKING_NOTHING;
		if (purpose == ASKING_FOR_FRIEND)
			return join_friend(request->name);
		return purpose == ASKING_TO_WATCH ? watch_by_name(lobby, request->name)
		                                  : NEXT_OPEN(&entrance_screen, .room = *request);
	}
	if (key.code == K_ESCAPE)
		lobby->asking_room = ASKING_NOTHING;
	else if (key.code == K_TAB || key.code == K_LEFT || key.code == K_RIGHT)
		request->mode = request->mode == MODE_CREW ? MODE_RIVALS : MODE_CREW;
	else
		name_prompt_edit(&request->name, key);
	return NEXT_STAY;
}

static struct next pilot_name_key(struct lobby *lobby, struct key key)
{
	name_prompt_key(&lobby->prompt, key);
	if (lobby->prompt.state == PROMPT_SIGNED) {
		lobby->pilot = lobby->prompt.name;
		lobby->row = ROW_CREW;
	}
	return NEXT_STAY;
}

static struct next key(void *self, struct press press)
{
	struct lobby *lobby = self;
	const struct room_listing *room = room_at(lobby, lobby->row);

	lobby->outcome.text[0] = '\0';
	if (lobby->asking_room != ASKING_NOTHING)
		return room_name_key(lobby, press.key);
	if (lobby->prompt.state == PROMPT_ASKING)
		return pilot_name_key(lobby, press.key);
	if (menu_leaves(press))
		return NEXT_OPEN(&title_screen);
	if (press.action == ACTION_HELP)
		return NEXT_OPEN(&help_screen, .help.start = HELP_ARENA);
	if (menu_chooses(press))
		return choose(lobby);
	if (!admits_watchers(lobby) && key_is(press.key, 'v'))
		return refuse(lobby, "This arcade admits no watchers.");
	if (needs_name(lobby) && key_is(press.key, 'v'))
		return ask_for_room(lobby, ASKING_TO_WATCH, MODE_CREW);
	if (room && key_is(press.key, 'v'))
		return watch(lobby, room);
	lobby->row = int_wrap(lobby->row + menu_step(press).y, ROW_FIRST_ROOM + lobby->rooms.count);
	return NEXT_STAY;
}

static struct message way_in(const struct lobby *lobby, int row, int width)
{
	static const char *const blurbs[ROW_FIRST_ROOM] = {
		[ROW_CREW] = "one score, against the shrike",
		[ROW_RIVALS] = "three minutes to out-tow and rob",
		[ROW_NAMED] = "for you and those you tell",
		[ROW_FRIEND] = "wherever they fly in public"};
	struct message line = {"", INK_PLAIN};
	const char *label = row == ROW_FRIEND ? "Join a friend..." : "A room by name...";

	if (row == ROW_PILOT) {
		text_format(line.text, sizeof line.text, "Your name: %s%s",
		            lobby->session->store->role == ROLE_GUEST ? GUEST_MARK : "",
		            lobby->pilot.text);
		return line;
	}
	if (row == ROW_CREW)
		label = has_open_room(lobby, MODE_CREW) ? "Join a crew" : "Start a crew";
	else if (row == ROW_RIVALS)
		label = has_open_room(lobby, MODE_RIVALS) ? "Join rivals" : "Start rivals";
	text_format(line.text, sizeof line.text, "%-*s%s", LABEL_WIDTH, label,
	            width < WIDTH ? "" : blurbs[row]);
	return line;
}

static struct message room_line(const struct room_listing *room, int width)
{
	const int left = width - 2 - (width < WIDTH ? 0 : PROGRESS_WIDTH);
	const struct message whole = room_words_line(room, left);
	const bool crew = room->mode == MODE_CREW;
	struct message line = whole;

	text_fit(line.text, sizeof line.text, whole.text, left);
	if (width >= WIDTH && rooms_is_warming_up(room))
		text_append(line.text, sizeof line.text, " warming up");
	else if (width >= WIDTH)
		text_append(line.text, sizeof line.text, " %5s %-3d%9s", crew ? "wave" : "round",
		            crew ? room->wave : room->round,
		            words_number(int_max(room->score, 0)).text);
	return line;
}

static void draw_row(const struct lobby *lobby, struct canvas *canvas, struct rect at, int row)
{
	const struct room_listing *room = room_at(lobby, row);
	const struct message line = room ? room_line(room, at.width) : way_in(lobby, row, at.width);
	const bool chosen = row == lobby->row;
	const enum ink ink = chosen ? INK_CYAN_PLATE : line.ink;
	char fitted[sizeof line.text + WIDTH];

	text_fit(fitted, sizeof fitted, line.text, at.width - 2);
	canvas_text(canvas, at.left, at.top, chosen ? "> " : "  ", ink);
	canvas_text(canvas, at.left + 2, at.top, fitted, ink);
	if (chosen)
		canvas->cursor = (struct cursor){true, at.left + 2, at.top};
}

static void draw_rooms(const struct lobby *lobby, struct canvas *canvas, struct rect area)
{
	const int count = lobby->rooms.count;
	const int rows = area.height - 1;
	const int first = menu_first_row(lobby->row - ROW_FIRST_ROOM, rows, count);
	char heading[48] = "ROOMS";

	if (count > rows)
		text_append(heading, sizeof heading, "   %d to %d of %d", first + 1, first + rows,
		            count);
	canvas_text(canvas, area.left + 2, area.top, heading, INK_BOLD);
	if (count == 0)
		wrap_draw(canvas, (struct rect){area.left + 2, area.top + 1, area.width - 2, 1},
		          area.width < WIDTH
		                  ? "None yet: computers fly with you"
		                  : "None yet. Computer pilots fly with you until people come",
		          INK_GREY);
	for (int i = 0; i < int_min(rows, count); i++)
		draw_row(lobby, canvas, (struct rect){area.left, area.top + 1 + i, area.width, 1},
		         ROW_FIRST_ROOM + first + i);
}

static const char *about_row(const struct lobby *lobby)
{
	const struct room_listing *room = room_at(lobby, lobby->row);

	if (lobby->row == ROW_NAMED || (room && room->named))
		return "Only those who know such a room's name can join or watch.";
	if (lobby->row == ROW_FRIEND)
		return "Give a pilot's name, and take a seat in their room.";
	if (lobby->row == ROW_PILOT)
		return "What the other pilots see over your ship.";
	return (room ? room->mode : mode_at(lobby->row)) == MODE_CREW
	               ? "Face the waves together. Guard chains, and tow wrecks home."
	               : "Bank the most. Cut a rival's chain, and take the loose links.";
}

static const char *keys_for_row(const struct lobby *lobby)
{
	const struct room_listing *room = room_at(lobby, lobby->row);
	const bool watchable =
		admits_watchers(lobby) && (needs_name(lobby) || (room && room->game));

	if (lobby->row == ROW_PILOT)
		return "Enter change   Esc back";
	if (!room && watchable)
		return "Enter fly   v watch   Esc back";
	if (!room)
		return "Up/Down choose   Enter fly   Esc back";
	if (room->people >= MAX_PLAYERS)
		return watchable ? "Enter wait   v watch   Esc back"
		                 : "Enter wait for a seat   Esc back";
	return watchable ? "Enter join   v watch   Esc back" : "Enter join   Esc back";
}

static void add_room_question(struct panel *panel, const struct room_request *request)
{
	PANEL_ADD(panel, INK_PLAIN, "Join a room by its name, or start it");
	name_prompt_add_field(panel, "Room: ", request->name);
	PANEL_ADD(panel, INK_PLAIN, "If it is new:  < %-6s >", room_words_mode(request->mode));
	PANEL_ADD(panel, INK_PLAIN, "Enter fly   Esc back");
}

static void add_watch_question(struct panel *panel, struct name name)
{
	PANEL_ADD(panel, INK_PLAIN, "Watch a room by its name");
	name_prompt_add_field(panel, "Room: ", name);
	PANEL_ADD(panel, INK_PLAIN, "Enter watch   Esc back");
}

static void add_friend_question(struct panel *panel, struct name name)
{
	PANEL_ADD(panel, INK_PLAIN, "Join a friend by their name");
	name_prompt_add_field(panel, "Pilot: ", name);
	PANEL_ADD(panel, INK_PLAIN, "Enter fly   Esc back");
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct lobby *lobby = self;
	const int width = int_min(canvas->width, WIDTH);
	const int height = int_min(canvas->height, MOST_HEIGHT);
	const int left = (canvas->width - width) / 2;
	const int top = (canvas->height - height) / 2;
	const int rooms = top + ROW_FIRST_ROOM + 3;
	const int about = top + height - 1 - ABOUT_ROWS;
	const bool refused = lobby->outcome.text[0];
	struct panel panel = {0};

	(void)detail;
	page_draw(canvas, (struct rect){left, top, width, height});
	canvas_text(canvas, left + 2, top, "THE ARENA", INK_BOLD);
	canvas_text(canvas, left + 14, top, "up to eight in one sky", INK_GREY);
	for (int row = 0; row < ROW_FIRST_ROOM; row++)
		draw_row(lobby, canvas, (struct rect){left, top + 2 + row, width, 1}, row);
	draw_rooms(lobby, canvas, (struct rect){left, rooms, width, about - 1 - rooms});
	wrap_draw(canvas, (struct rect){left + 2, about, width - 2, ABOUT_ROWS},
	          refused ? lobby->outcome.text : about_row(lobby),
	          refused ? lobby->outcome.ink : INK_CYAN);
	if (lobby->asking_room == ASKING_TO_JOIN)
		add_room_question(&panel, &lobby->request);
	else if (lobby->asking_room == ASKING_TO_WATCH)
		add_watch_question(&panel, lobby->request.name);
	else if (lobby->asking_room == ASKING_FOR_FRIEND)
		add_friend_question(&panel, lobby->request.name);
	else if (lobby->prompt.state == PROMPT_ASKING)
		name_prompt_add(&panel, &lobby->prompt);
	if (panel.count > 0)
		panel_draw(&panel, canvas);
	else
		canvas_text(canvas, left + 2, top + height - 1, keys_for_row(lobby), INK_GREY);
}

static struct next refresh(void *self)
{
	struct lobby *lobby = self;
	const struct room_listing *room = room_at(lobby, lobby->row);
	const int64_t chosen = room ? room->room : 0;

	rooms_list(lobby->session->store, &lobby->rooms);
	if (!room)
		return NEXT(MOVE_REDRAW);
	/* The order changes as people come and go, and the choice must not. */
	lobby->row = ROW_CREW;
	for (int i = 0; i < lobby->rooms.count; i++)
		if (lobby->rooms.list[i].room == chosen)
			lobby->row = ROW_FIRST_ROOM + i;
	return NEXT(MOVE_REDRAW);
}

static struct screen_status status(const void *self)
{
	const struct lobby *lobby = self;
	const bool typing =
		lobby->asking_room != ASKING_NOTHING || lobby->prompt.state == PROMPT_ASKING;

	return (struct screen_status){.keys = typing ? KEYS_TEXT : KEYS_USUAL, .refreshing = true};
}

static void resume(void *self, const struct parting *parting)
{
	struct lobby *lobby = self;

	lobby->outcome = parting->refusal;
	refresh(lobby);
}

static struct next open_lobby(void *self, struct session *session, const struct next *next)
{
	struct lobby *lobby = self;

	(void)next;
	lobby->session = session;
	lobby->pilot = session_pilot_name(session);
	return refresh(lobby);
}

static void close_lobby(void *self)
{
	name_prompt_close(&((struct lobby *)self)->prompt);
}

const struct screen lobby_screen = {
	.size = sizeof(struct lobby),
	.open = open_lobby,
	.close = close_lobby,
	.key = key,
	.draw = draw,
	.status = status,
	.refresh = refresh,
	.resume = resume,
};
