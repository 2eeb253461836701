#include "arena/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

void channel_open(struct channel *channel, int socket, size_t longest)
{
	fcntl(socket, F_SETFL, O_NONBLOCK);
	*channel = (struct channel){.open = true, .socket = socket, .longest = longest};
}

void channel_close(struct channel *channel)
{
	if (channel->open)
		close(channel->socket);
	bytes_free(&channel->in);
	bytes_free(&channel->out);
	*channel = (struct channel){0};
}

bool channel_read(struct channel *channel)
{
	char data[CHANNEL_GULP];
	const ssize_t length = read(channel->socket, data, sizeof data);

	if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
		channel->ended = true;
	if (length <= 0)
		return false;
	bytes_drop_front(&channel->in, channel->taken);
	channel->taken = 0;
	bytes_add(&channel->in, data, (size_t)length);
	channel->garbled |= channel->in.incomplete;
	return true;
}

bool channel_take(struct channel *channel, struct protocol_message *message)
{
	const size_t left = channel->in.length - channel->taken;

	if (left < PROTOCOL_HEADER)
		return false;

	const char *start = channel->in.data + channel->taken;
	const size_t size = protocol_size(start);

	channel->garbled |= size > PROTOCOL_HEADER + channel->longest;
	if (channel->garbled || size > left)
		return false;
	*message = protocol_open(start);
	channel->taken += size;
	return true;
}

/* A failure ends nothing: the other end's last words may still be there to read. */
bool channel_flush(struct channel *channel)
{
	struct bytes *out = &channel->out;
	const ssize_t sent =
		out->length > 0 ? send(channel->socket, out->data, out->length, MSG_NOSIGNAL) : 0;

	if (sent > 0)
		bytes_drop_front(out, (size_t)sent);
	return out->length == 0;
}
