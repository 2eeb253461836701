#include "host/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Byte N is seat N. The file holds a card for each seat, which counts only while byte SEATS_MOST +
 * N is locked too: until then it is the last sitter's. */
struct card {
	uint8_t guest;
	char key[sizeof(struct digest)];
	char name[sizeof(struct name)];
};

static struct path seats_path(const char *folder)
{
	return file_path(folder, "/", "seats.lock");
}

int seats_open(const char *folder)
{
	if (!file_make_folder(folder))
		return -1;
	return file_open_lock(seats_path(folder).text);
}

static void write_card(int seats, off_t seat, const struct sitter *sitter)
{
	struct card card = {.guest = sitter->guest};

	text_copy_safe(card.key, sizeof card.key, sitter->key.hex);
	text_copy_safe(card.name, sizeof card.name, sitter->name.text);
	if (pwrite(seats, &card, sizeof card, seat * (off_t)sizeof card) == (ssize_t)sizeof card)
		file_lock_byte(seats, SEATS_MOST + seat, 0);
}

bool seats_take(int seats, int32_t count, const struct sitter *sitter)
{
	for (off_t seat = 0; seat < count; seat++) {
		if (file_lock_byte(seats, seat, 0)) {
			write_card(seats, seat, sitter);
			return true;
		}
	}
	return false;
}

static bool is_locked(int seats, off_t byte)
{
	pid_t holder;

	return file_is_locked(seats, byte, 1, &holder);
}

static struct sitter read_card(int seats, off_t seat)
{
	struct sitter sitter = {0};
	struct card card;

	if (!is_locked(seats, SEATS_MOST + seat) ||
	    pread(seats, &card, sizeof card, seat * (off_t)sizeof card) != (ssize_t)sizeof card)
		return sitter;
	card.key[sizeof card.key - 1] = card.name[sizeof card.name - 1] = '\0';
	sitter.guest = card.guest != 0;
	memcpy(sitter.key.hex, card.key, sizeof card.key);
	sitter.name = name_from(card.name);
	return sitter;
}

bool seats_list(const char *folder, struct sitters *sitters)
{
	const int seats = open(seats_path(folder).text, O_RDONLY | O_NONBLOCK);

	sitters->count = 0;
	if (seats < 0)
		return errno == ENOENT;
	for (off_t seat = 0; seat < SEATS_MOST; seat++)
		if (is_locked(seats, seat))
			sitters->list[sitters->count++] = read_card(seats, seat);
	close(seats);
	return true;
}
