#include "arena/connections.h"

static struct client *end_of(struct connections *connections)
{
	return connections->clients + CONNECTIONS_MOST_CLIENTS;
}

void connections_start(struct connections *connections, enum mode mode, int64_t identity)
{
	seating_start(&connections->seating, mode, identity);
	sender_start(&connections->sender);
}

/* The client's seat is left as it is. */
static void dismiss(struct client *client, enum farewell farewell)
{
	if (farewell != FAREWELL_NONE) {
		protocol_put_farewell(&client->channel.out, farewell);
		channel_flush(&client->channel);
	}
	channel_close(&client->channel);
	*client = (struct client){.player = NOBODY};
}

void connections_add(struct connections *connections, int socket)
{
	struct client *place = NULL;

	for (struct client *client = connections->clients; client < end_of(connections); client++) {
		if (!client->channel.open) {
			place = client;
			break;
		}
		if (client->player == NOBODY && (!place || client->waited > place->waited))
			place = client;
	}
	dismiss(place, FAREWELL_NONE);
	channel_open(&place->channel, socket, PROTOCOL_LONGEST_REQUEST);
}

static void obey_hello(struct connections *connections, struct client *client,
                       const struct hello *hello)
{
	if (hello->room != connections->seating.state.room) {
		dismiss(client, FAREWELL_ELSEWHERE);
		return;
	}

	const int32_t player = seating_admit(&connections->seating, hello);
	if (player == NOBODY) {
		dismiss(client, seating_refusal(&connections->seating, hello));
		return;
	}
	for (struct client *older = connections->clients; older < end_of(connections); older++)
		if (older->player == player)
			dismiss(older, FAREWELL_REPLACED);
	client->player = player;
}

/* At once, before the seat can be given to someone else. */
static void dismiss_the_unseated(struct connections *connections)
{
	for (struct client *client = connections->clients; client < end_of(connections); client++)
		if (client->player != NOBODY &&
		    !connections->seating.seats[client->player - 1].taken)
			dismiss(client, connections->seating.seats[client->player - 1].lost_for);
}

/* False if the message is unsound, or out of turn. */
static bool obey_message(struct connections *connections, struct client *client,
                         struct protocol_message message)
{
	struct bits_in *body = &message.body;

	if ((message.kind == MESSAGE_HELLO) != (client->player == NOBODY))
		return false;
	if (message.kind == MESSAGE_HELLO) {
		const struct hello hello = protocol_get_hello(body);

		if (!body->failed)
			obey_hello(connections, client, &hello);
	} else if (message.kind == MESSAGE_COMMAND) {
		const struct command command = protocol_get_command(body);

		if (!body->failed)
			seating_command(&connections->seating, client->player, &command);
	} else if (message.kind == MESSAGE_PULSE) {
		const struct pulse pulse = protocol_get_pulse(body);

		if (!body->failed)
			seating_pulse(&connections->seating, client->player, pulse);
	} else if (message.kind == MESSAGE_ACTION) {
		const struct room_action action = protocol_get_action(body);

		if (!body->failed)
			seating_act(&connections->seating, client->player, action);
		dismiss_the_unseated(connections);
	} else if (message.kind == MESSAGE_BYE) {
		seating_leave(&connections->seating, client->player);
		dismiss(client, FAREWELL_NONE);
	} else {
		return false;
	}
	return !body->failed;
}

static void read_client(struct connections *connections, struct client *client)
{
	struct channel *channel = &client->channel;
	struct protocol_message message;

	channel_read(channel);
	while (channel_take(channel, &message))
		if (!obey_message(connections, client, message))
			channel->garbled = true;
	if (channel->ended || channel->garbled) {
		if (client->player != NOBODY)
			seating_drop(&connections->seating, client->player);
		dismiss(client, channel->garbled ? FAREWELL_GARBLED : FAREWELL_NONE);
	}
}

/* One who is not keeping up is sent nothing, so there is never more than one scene to hold. */
static void write_client(struct connections *connections, struct client *client)
{
	struct channel *channel = &client->channel;
	struct status status = seating_status(&connections->seating, client->player);

	if (!channel_flush(channel) || seating_is_silent(&connections->seating, client->player))
		return;
	status.watchers = connections->watchers;
	if (!protocol_same_status(&status, &client->status))
		protocol_put_status(&channel->out, &status);
	client->status = status;
	sender_update(&connections->sender, &client->delivery, &channel->out);
	channel_flush(channel);
}

void connections_tick(struct connections *connections)
{
	/* The seated come first, so that a seat which has just been left or dropped can be had. */
	for (struct client *client = connections->clients; client < end_of(connections); client++)
		if (client->player != NOBODY)
			read_client(connections, client);
	for (struct client *client = connections->clients; client < end_of(connections); client++) {
		if (!client->channel.open || client->player != NOBODY)
			continue;
		if (++client->waited > CONNECTIONS_HELLO_WAIT)
			dismiss(client, FAREWELL_NONE);
		else
			read_client(connections, client);
	}
	seating_tick(&connections->seating);
	dismiss_the_unseated(connections);
	sender_take(&connections->sender, &connections->seating.state.match.scene);
	for (struct client *client = connections->clients; client < end_of(connections); client++)
		if (client->player != NOBODY)
			write_client(connections, client);
}

void connections_stop(struct connections *connections, enum farewell farewell)
{
	for (struct client *client = connections->clients; client < end_of(connections); client++)
		dismiss(client, client->player != NOBODY ? farewell : FAREWELL_NONE);
	sender_stop(&connections->sender);
}
