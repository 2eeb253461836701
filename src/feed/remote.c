#include "feed/remote.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "arena/channel.h"
#include "arena/receiver.h"
#include "arena/server.h"
#include "arena/sockets.h"

#define BEAT MSEC(250)

enum {
	/* Patience is counted in beats, so that time for which this process was stopped is not. */
	MOST_QUIET_BEATS = 20,
	MOST_TRIES = 2 * ROOMS_MOST,
};

/* While joining, it waits for a server either to start or to answer. */
struct remote_line {
	struct store *store;
	struct search search;
	struct hello hello; /* with the latest pulse */
	int tries;
	int64_t failed_once; /* the room that last closed on a hello */
	int spawn;           /* the descriptor from server_start, or -1 */
	struct room_entry entry;
	struct channel channel;
	struct receiver receiver;
	usec next_beat;
	int quiet_beats;
};

static const char *const farewell_words[FAREWELL_COUNT] = {
	[FAREWELL_NONE] = "The room has gone: its process ended unexpectedly",
	[FAREWELL_FULL] = "That room is full",
	[FAREWELL_ELSEWHERE] = "That room has closed",
	[FAREWELL_IDLE] = "You were idle for too long, so your seat was given up",
	[FAREWELL_AWAY] = "You were away for over a minute, so your seat was given up",
	[FAREWELL_REPLACED] = "Your ship is now flown from another terminal",
	[FAREWELL_CLOSED] = "The room has been shut down",
	[FAREWELL_GARBLED] = "The link to the room was garbled",
	[FAREWELL_MADE_ROOM] = "The room was closed for a newcomer: its address had the most rooms",
	[FAREWELL_LOCKED] = "That room is locked. Its owner can unlock it from the menu",
	[FAREWELL_REMOVED] = "The room's owner has removed you",
	[FAREWELL_VOTED_OUT] = "The other pilots have voted you out of that room",
	[FAREWELL_KEPT_OUT] = "You were removed from that room, and cannot go back",
	[FAREWELL_ADDRESS_KEPT_OUT] =
		"That room removed a guest from your address, so you need an SSH key to join it",
};

static void hang_up(struct remote_line *line, enum remote_leaving how)
{
	if (line->channel.open && how == REMOTE_FOR_GOOD) {
		protocol_put(&line->channel.out, MESSAGE_BYE, NULL);
		channel_flush(&line->channel);
	}
	channel_close(&line->channel);
	if (line->spawn >= 0)
		close(line->spawn);
	line->spawn = -1;
	line->quiet_beats = 0;
}

void remote_leave(struct remote *remote, enum remote_leaving how)
{
	if (remote->line)
		hang_up(remote->line, how);
	free(remote->line);
	remote->line = NULL;
	remote->state = REMOTE_OUT;
	remote->idle_in = remote->feed.watchers = 0;
}

static void end(struct remote *remote, const char *reason)
{
	remote_leave(remote, REMOTE_DROPPED);
	remote->state = REMOTE_ENDED;
	text_copy_safe(remote->reason.text, sizeof remote->reason.text, reason);
}

/* `outcome` is as server.h has it. */
static void fail_to_start(struct remote *remote, int32_t outcome)
{
	const struct store *store = remote->line->store;
	struct error reason;

	if (outcome == SERVER_TOO_MANY)
		text_format(
			reason.text, sizeof reason.text,
			"Every room is in use (the limit is %d). Please try again in a few minutes",
			store->most_rooms);
	else
		text_format(reason.text, sizeof reason.text, "Could not start a room: %s (%s)%s",
		            file_cause(outcome), room_directory_folder(store).text,
		            store->role == ROLE_LOCAL
		                    ? ". XDG_RUNTIME_DIR can name a private folder"
		                    : "");
	end(remote, reason.text);
}

static void send_pulse(struct remote_line *line)
{
	if (!line->channel.open || !channel_flush(&line->channel))
		return;
	protocol_put_pulse(&line->channel.out, line->hello.pulse);
	channel_flush(&line->channel);
	line->hello.pulse.keyed = false;
}

static bool say_hello(struct remote_line *line)
{
	const int socket = sockets_connect(room_directory_socket(line->store, line->entry.row));

	if (socket < 0)
		return false;
	channel_open(&line->channel, socket, PROTOCOL_LONGEST_PIECE);
	memset(&line->receiver, 0, sizeof line->receiver);
	receiver_start(&line->receiver);
	line->hello.room = line->entry.listing.room;
	line->hello.only_to_return =
		line->entry.listing.named && !line->search.request.name.text[0];
	protocol_put_hello(&line->channel.out, &line->hello);
	channel_flush(&line->channel);
	return true;
}

/* Turns from the room in hand to any other that will do. False, having ended, if none would. */
static bool skip_room(struct remote *remote, const char *reason)
{
	struct remote_line *line = remote->line;
	const struct room_request *request = &line->search.request;
	const int64_t room = line->entry.listing.room;

	if (!request->name.text[0] && request->room != room && search_skip(&line->search, room))
		return true;
	end(remote, reason);
	return false;
}

/* A room that is just closing is no longer listed by the second look. */
static bool allow_second_try(struct remote *remote)
{
	struct remote_line *line = remote->line;
	const bool again = line->failed_once == line->entry.listing.room;

	line->failed_once = line->entry.listing.room;
	return !again || skip_room(remote, "That room cannot be reached");
}

static bool search_directory(struct remote_line *line)
{
	struct lock_table directory = {0};

	room_directory_open(&directory, line->store, LOCK_TABLE_READ);

	const bool found = search_find(&line->search, &directory, &line->entry);
	lock_table_close(&directory);
	return found;
}

static void find_room(struct remote *remote)
{
	struct remote_line *line = remote->line;

	hang_up(line, REMOTE_FOR_GOOD);
	while (++line->tries <= MOST_TRIES) {
		if (!search_directory(line)) {
			line->spawn = server_start(line->store, &line->search);
			if (line->spawn < 0)
				fail_to_start(remote, errno);
			return;
		}
		if (say_hello(line) || !allow_second_try(remote))
			return;
	}
	end(remote, "No room would stay open");
}

void remote_join(struct remote *remote, struct store *store, const struct room_request *request,
                 struct remote_pilot pilot)
{
	const uint64_t token = room_directory_token(store, pilot.name);

	remote_leave(remote, REMOTE_FOR_GOOD);
	remote->request = *request;
	remote->reason.text[0] = '\0';
	remote->game = 0;
	remote->returned = false;
	remote->roster = (struct roster){.owner = NOBODY};
	if (store->most_rooms == 0) {
		end(remote, "This arcade has no arena");
		return;
	}

	struct remote_line *line = calloc(1, sizeof *line);
	if (!line) {
		end(remote, "There is not enough memory to join a room");
		return;
	}
	line->store = store;
	line->search = (struct search){.request = *request, .token = token};
	line->hello =
		(struct hello){.token = token,
	                       .address = store->address,
	                       .role = store->role,
	                       .key = store->visitor.key,
	                       .name = pilot.name,
	                       .pulse = {.watchable = pilot.watchable, .record = pilot.record}};
	line->spawn = -1;
	remote->line = line;
	remote->state = REMOTE_JOINING;
	find_room(remote);
}

bool remote_is_warming_up(const struct remote *remote)
{
	return remote->feed.scene.rules == RULES_WARM_UP;
}

bool remote_found_full(const struct remote *remote)
{
	return remote->state == REMOTE_ENDED &&
	       strcmp(remote->reason.text, farewell_words[FAREWELL_FULL]) == 0;
}

bool remote_seat_kept(struct store *store, struct name name, struct room_request *request)
{
	const uint64_t token = room_directory_token(store, name);
	struct lock_table directory = {0};
	struct room_entries entries;
	bool kept = false;

	room_directory_open(&directory, store, LOCK_TABLE_READ);
	room_directory_read(&directory, &entries);
	for (int i = 0; i < entries.count && !kept; i++) {
		const struct room_entry *entry = &entries.list[i];

		kept = room_directory_keeps_seat(&directory, entry->row, token);
		if (kept)
			*request = (struct room_request){.mode = entry->listing.mode,
			                                 .room = entry->listing.room};
	}
	lock_table_close(&directory);
	return kept;
}

usec remote_watch(const struct remote *remote, struct pollfd *watch)
{
	const struct remote_line *line = remote->line;

	*watch = (struct pollfd){.fd = -1, .events = POLLIN};
	if (!line)
		return NEVER;
	watch->fd = line->channel.open ? line->channel.socket : line->spawn;
	return line->next_beat;
}

static void read_spawn_outcome(struct remote *remote)
{
	int32_t outcome = ESRCH; /* if it has died */

	if (read(remote->line->spawn, &outcome, sizeof outcome) < 0)
		return;
	if (outcome == SERVER_READY)
		find_room(remote);
	else
		fail_to_start(remote, outcome);
}

static bool is_refusal(enum farewell farewell)
{
	return farewell == FAREWELL_FULL || farewell == FAREWELL_LOCKED ||
	       farewell == FAREWELL_KEPT_OUT || farewell == FAREWELL_ADDRESS_KEPT_OUT;
}

static void handle_farewell(struct remote *remote, enum farewell farewell)
{
	/* To try again is then to ask for another. */
	if (farewell == FAREWELL_VOTED_OUT)
		remote->request.room = 0;
	if (remote->state == REMOTE_SEATED || farewell == FAREWELL_GARBLED)
		end(remote, farewell_words[farewell]);
	else if (is_refusal(farewell) ? skip_room(remote, farewell_words[farewell])
	                              : allow_second_try(remote))
		find_room(remote);
}

static void show_status(struct remote *remote)
{
	const struct remote_line *line = remote->line;
	const struct status *status = &line->receiver.status;

	remote->state = REMOTE_SEATED;
	remote->request.room = line->entry.listing.room;
	remote->request.mode = remote->feed.scene.mode;
	remote->game = status->game;
	remote->idle_in = status->idle_in;
	remote->returned = status->returned;
	remote->roster = status->roster;
	remote->feed.player = status->player;
	remote->feed.watchers = status->watchers;
	remote->feed.steered = true;
}

static bool hear_room(struct remote *remote)
{
	struct remote_line *line = remote->line;
	struct channel *channel = &line->channel;
	struct receiver *receiver = &line->receiver;
	struct protocol_message message;

	while (receiver->farewell == FAREWELL_NONE && !channel->garbled) {
		if (channel_take(channel, &message)) {
			line->quiet_beats = 0;
			if (receiver_take(receiver, message, &remote->feed.scene)) {
				show_status(remote);
				return true;
			}
		} else if (!channel_read(channel)) {
			break;
		}
	}
	if (channel->garbled)
		handle_farewell(remote, FAREWELL_GARBLED);
	else if (receiver->farewell != FAREWELL_NONE || channel->ended)
		handle_farewell(remote, receiver->farewell);
	return false;
}

static void give_up(struct remote *remote)
{
	if (remote->line->spawn >= 0) {
		fail_to_start(remote, ETIMEDOUT);
	} else if (remote->state == REMOTE_SEATED) {
		end(remote, "The room has stopped answering");
	} else {
		/* Or the room would keep a seat, if it came to life. */
		hang_up(remote->line, REMOTE_FOR_GOOD);
		if (skip_room(remote, "That room does not answer"))
			find_room(remote);
	}
}

bool remote_receive(struct remote *remote, usec now)
{
	struct remote_line *line = remote->line;

	if (!line)
		return false;
	if (now >= line->next_beat) {
		line->next_beat = now + BEAT;
		line->quiet_beats++;
		send_pulse(line);
	}
	if (line->spawn >= 0)
		read_spawn_outcome(remote);
	else if (hear_room(remote))
		return true;
	if (remote->line && remote->line->quiet_beats > MOST_QUIET_BEATS)
		give_up(remote);
	return false;
}

static bool asks_nothing(const struct command *command)
{
	return command->steer == DIRECTION_NONE && !command->brake && !command->fire &&
	       !command->special && !command->turn_gun && command->next_special == 0 &&
	       !command->confirm && command->call == CALL_NONE;
}

void remote_send(struct remote *remote, const struct command *command)
{
	if (remote->state != REMOTE_SEATED || asks_nothing(command))
		return;

	struct channel *channel = &remote->line->channel;
	/* A bound, for when the room has stopped reading. */
	if (channel->out.length < CHANNEL_GULP)
		protocol_put_command(&channel->out, command);
	channel_flush(channel);
}

void remote_act(struct remote *remote, struct room_action action)
{
	if (!remote->line || remote->state != REMOTE_SEATED)
		return;
	protocol_put_action(&remote->line->channel.out, action);
	channel_flush(&remote->line->channel);
}

void remote_note_key(struct remote *remote)
{
	if (!remote->line)
		return;
	remote->line->hello.pulse.keyed = true;
	/* A warning should go at once. */
	if (remote->idle_in > 0)
		send_pulse(remote->line);
}

static void change(struct remote_line *line, bool *flag, bool value)
{
	if (*flag == value)
		return;
	*flag = value;
	send_pulse(line);
}

void remote_set_away(struct remote *remote, bool away)
{
	if (remote->line)
		change(remote->line, &remote->line->hello.pulse.away, away);
}

void remote_set_stalled(struct remote *remote, bool stalled)
{
	if (remote->line)
		change(remote->line, &remote->line->hello.pulse.stalled, stalled);
}

void remote_set_slow(struct remote *remote, bool slow)
{
	if (remote->line)
		change(remote->line, &remote->line->hello.pulse.slow, slow);
}

void remote_set_pilot(struct remote *remote, struct remote_pilot pilot)
{
	if (!remote->line)
		return;
	change(remote->line, &remote->line->hello.pulse.watchable, pilot.watchable);
	change(remote->line, &remote->line->hello.pulse.record, pilot.record);
}
