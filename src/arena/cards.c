#include "arena/cards.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arena/hashes.h"
#include "base/bytes.h"

/* Written once, by the server. */
struct heading {
	uint8_t release[8], room[8], name[8];
	char mode[16];
};

/* Written by the clerk, which may outlive its server, and so counts only for the same room. */
struct news {
	uint8_t room[8], game[8], people[4], round[4], wave[4], score[4];
	char pilots[8][52];
};

_Static_assert(sizeof(struct heading) == 40 && sizeof(struct news) == 448, "the layout is fixed");

enum {
	CARD_SIZE = 1024,
	NEWS_AT = 128,
	/* Of the locks. */
	BYTE_STARTING = 0,
	BYTE_SLOTS = 1,
	BYTE_SEATS = 1 << 20,
	TOKEN_BITS = 48,
};

struct path cards_folder(const struct store *store)
{
	return file_path(store->shared.text, "/", "rooms");
}

static struct path file_of(const struct store *store)
{
	return file_path(cards_folder(store).text, "/", "cards");
}

int cards_open_to_read(const struct store *store)
{
	return open(file_of(store).text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
}

int cards_open_to_write(const struct store *store)
{
	const struct path folder = cards_folder(store);
	struct stat status;

	if (!file_make_folder(folder.text) || stat(folder.text, &status) != 0)
		return -1;
	if (status.st_uid != geteuid()) {
		errno = EPERM;
		return -1;
	}
	if ((status.st_mode & (S_IRWXG | S_IRWXO)) && chmod(folder.text, S_IRWXU) != 0)
		return -1;
	return file_open_lock(file_of(store).text);
}

static off_t card_at(int slot)
{
	return (off_t)slot * CARD_SIZE;
}

static int64_t identity_in(const uint8_t bytes[8])
{
	return (int64_t)(bytes_number(bytes, 8) & INT64_MAX);
}

static int32_t count_in(const uint8_t bytes[4], int32_t most)
{
	return int_min((int32_t)(bytes_number(bytes, 4) & INT32_MAX), most);
}

static void read_news(struct news *news, struct room_listing *listing)
{
	listing->game = identity_in(news->game);
	listing->people = count_in(news->people, MAX_PLAYERS);
	listing->round = count_in(news->round, MAX_COUNT);
	listing->wave = count_in(news->wave, MAX_WAVE);
	listing->score = count_in(news->score, MAX_COUNT);
	for (int32_t i = 0; i < listing->people; i++) {
		news->pilots[i][sizeof news->pilots[i] - 1] = '\0';
		text_copy_safe(listing->pilots[i].text, sizeof listing->pilots[i].text,
		               news->pilots[i]);
	}
}

/* One that cannot be read still holds its slot, as a foreign room. */
static struct card read_card(int file, int slot, pid_t server)
{
	struct heading heading = {0};
	struct news news = {0};
	const bool sound = pread(file, &heading, sizeof heading, card_at(slot)) == sizeof heading;

	heading.mode[sizeof heading.mode - 1] = '\0';

	const bool rivals = strcmp(heading.mode, mode_name(MODE_RIVALS)) == 0;
	struct card card = {.listing = {.room = identity_in(heading.room),
	                                .server = server,
	                                .mode = rivals ? MODE_RIVALS : MODE_CREW,
	                                .foreign = !sound || bytes_number(heading.release, 8) !=
	                                                             hashes_release()},
	                    .slot = slot,
	                    .name = bytes_number(heading.name, 8)};

	card.listing.named = card.name != 0;
	if (pread(file, &news, sizeof news, card_at(slot) + NEWS_AT) == sizeof news &&
	    identity_in(news.room) == card.listing.room)
		read_news(&news, &card.listing);
	return card;
}

void cards_read(int file, struct cards *cards)
{
	pid_t server;

	cards->count = 0;
	if (file < 0 || !file_is_locked(file, BYTE_SLOTS, ROOMS_MOST, &server))
		return;
	for (int slot = 0; slot < ROOMS_MOST; slot++)
		if (file_is_locked(file, BYTE_SLOTS + slot, 1, &server))
			cards->list[cards->count++] = read_card(file, slot, server);
}

bool cards_lock_starting(int file, usec deadline)
{
	return file_lock_byte(file, BYTE_STARTING, deadline);
}

void cards_unlock_starting(int file)
{
	file_unlock_byte(file, BYTE_STARTING);
}

bool cards_claim(int file, const struct card *card)
{
	/* All of the card is written now, so that its news will need no more of the disk. */
	union {
		uint8_t bytes[CARD_SIZE];
		struct heading heading;
	} whole = {{0}};
	struct heading *heading = &whole.heading;

	bytes_put_number(heading->release, hashes_release(), 8);
	bytes_put_number(heading->room, (uint64_t)card->listing.room, 8);
	bytes_put_number(heading->name, card->name, 8);
	text_copy_safe(heading->mode, sizeof heading->mode, mode_name((int32_t)card->listing.mode));
	errno = ENOSPC; /* for a short write */
	return pwrite(file, &whole, sizeof whole, card_at(card->slot)) == sizeof whole &&
	       file_lock_byte(file, BYTE_SLOTS + card->slot, 0);
}

void cards_write_news(int file, int slot, const struct room_listing *listing)
{
	struct news news = {0};

	bytes_put_number(news.room, (uint64_t)listing->room, 8);
	bytes_put_number(news.game, (uint64_t)listing->game, 8);
	bytes_put_number(news.people, (uint64_t)listing->people, 4);
	bytes_put_number(news.round, (uint64_t)listing->round, 4);
	bytes_put_number(news.wave, (uint64_t)listing->wave, 4);
	bytes_put_number(news.score, (uint64_t)listing->score, 4);
	for (int32_t i = 0; i < listing->people; i++)
		text_copy_safe(news.pilots[i], sizeof news.pilots[i], listing->pilots[i].text);
	/* It is written again within a second. */
	if (pwrite(file, &news, sizeof news, card_at(slot) + NEWS_AT) < 0)
		return;
}

static off_t seat_byte(int slot, uint64_t token)
{
	return BYTE_SEATS + (off_t)(token >> (64 - TOKEN_BITS)) * ROOMS_MOST + slot;
}

void cards_keep_seat(int file, int slot, uint64_t token, bool kept)
{
	if (kept)
		file_lock_byte(file, seat_byte(slot, token), 0);
	else
		file_unlock_byte(file, seat_byte(slot, token));
}

bool cards_seat_is_kept(int file, int slot, uint64_t token)
{
	pid_t server;

	return file_is_locked(file, seat_byte(slot, token), 1, &server);
}
