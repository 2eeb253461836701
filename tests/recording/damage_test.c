/* Files that are cut, spoilt, foreign, newer or made to do harm. */
#include <unistd.h>
#include <zlib.h>

#include "recording/header.h"
#include "recording/tape.h"
#include "rig/scratch.h"

static struct bytes bytes;

/* The end of each write, and the last tick in the file by then. */
static struct {
	size_t size;
	int32_t tick;
} writes[16];
static int write_count;

static void record_briefly(void)
{
	tape_start_plain();
	writes[write_count++].size = tape_size();
	for (int32_t tick = 1; tick <= 96; tick++) {
		tape_fly_to(tick);
		if (tape_size() > writes[write_count - 1].size) {
			writes[write_count].size = tape_size();
			writes[write_count++].tick = tick;
		}
	}
	tape_stop(RECORDER_COMPLETE);
	bytes = tape_bytes(TAPE_FILE);
}

static void require_refusal(const char *cause)
{
	REQUIRE(!tape_try_open(TAPE_FILE), "it opened");
	REQUIRE(strstr(tape.error.text, cause) && strstr(tape.error.text, TAPE_FILE),
	        "'%s' is not in '%s'", cause, tape.error.text);
}

static void require_all_before(size_t length)
{
	int32_t last = 0;

	for (int i = 0; i < write_count && writes[i].size <= length; i++)
		last = writes[i].tick;
	tape_open();
	tape_seek(MAX_COUNT);
	REQUIRE(tape.shown.ticks == last && !tape.contents->complete && !tape_next() &&
	                !tape.error.text[0],
	        "%zu bytes end at tick %d, not %d", length, tape.shown.ticks, last);
}

TEST(a_file_cut_anywhere_plays_all_that_was_written_before)
{
	const size_t wave_mark = BLOCK_HEAD + 2 + BLOCK_CHECK;

	record_briefly();
	ck_assert_int_eq(write_count, 5);
	for (size_t length = bytes.length; length-- > 0;) {
		REQUIRE(truncate(TAPE_FILE, (off_t)length) == 0, "cannot cut it");
		if (length + wave_mark < writes[0].size)
			require_refusal("cut short");
		else
			require_all_before(length);
	}
}

TEST(a_file_that_turns_to_zeros_anywhere_has_only_been_cut_short)
{
	record_briefly();
	for (size_t length = bytes.length; length-- > writes[0].size;) {
		if (bytes.data[length] == 0)
			continue;
		bytes.data[length] = 0;
		tape_overwrite(bytes.data, bytes.length);
		require_all_before(length);
	}
}

TEST(zeros_may_run_on_to_the_largest_size)
{
	record_briefly();
	ck_assert_int_eq(truncate(TAPE_FILE, (off_t)writes[2].size + 9), 0);
	ck_assert_int_eq(truncate(TAPE_FILE, RECORDING_LARGEST), 0);
	require_all_before(writes[2].size);
}

TEST(zeros_in_the_middle_are_damage)
{
	record_briefly();
	memset(bytes.data + writes[1].size, 0, 20);
	tape_overwrite(bytes.data, bytes.length);
	require_refusal("is damaged");
}

TEST(a_flipped_bit_in_any_byte_is_noticed)
{
	record_briefly();
	for (size_t at = 0; at < bytes.length; at++) {
		uint8_t *byte = (uint8_t *)bytes.data + at;

		*byte ^= (uint8_t)(1 << at % 8);
		tape_overwrite(bytes.data, bytes.length);
		require_refusal(at < 8 ? " recording" : "is damaged");
		*byte ^= (uint8_t)(1 << at % 8);
	}
}

TEST(a_missing_block_is_noticed)
{
	record_briefly();
	memmove(bytes.data + writes[1].size, bytes.data + writes[2].size,
	        bytes.length - writes[2].size);
	tape_overwrite(bytes.data, bytes.length - (writes[2].size - writes[1].size));
	require_refusal("is damaged");
}

TEST(a_foreign_file_is_called_so)
{
	static const char *const texts[] = {"x", "{\"version\": 2}\n", "\x89PNG\r\n\x1a\n",
	                                    "\xff\xfeSSR\r\n"};

	for (size_t i = 0; i < COUNT_OF(texts); i++) {
		scratch_write(TAPE_FILE, texts[i]);
		require_refusal("is not a Starshrike recording");
	}
}

#define SAVED(text)                                                                                \
	{                                                                                          \
		text, sizeof(text) - 1                                                             \
	}

TEST(a_recording_that_was_saved_as_text_is_called_so_and_left_alone)
{
	static const struct {
		const char *bytes;
		size_t length;
	} files[] = {
		/* PowerShell 5: UTF-16 from code pages 437 and 932, and with its bytes swapped. */
		SAVED("\xff\xfe\xeb\0S\0S\0R\0\r\0\n\0\x1a\0\r\0\n\0"),
		SAVED("\xff\xfe\x22\x6fS\0R\0\r\0\n\0\x1a\0\r\0\n\0"),
		SAVED("\xfe\xff\0\xeb\0S\0S\0R\0\r\0\n\0\x1a\0\r\0\n"),
		/* PowerShell 6 to 7.3: UTF-8, on Windows and elsewhere. */
		SAVED("\xc3\xabSSR\r\n\x1a\r\n"),
		SAVED("\xef\xbf\xbdSSR\n\x1a\n"),
		/* Out-File as UTF-8 with a mark, and as ASCII; then line ends alone. */
		SAVED("\xef\xbb\xbf\xe2\x80\xb0SSR\r\n\x1a\r\n"),
		SAVED("?SSR\r\n\x1a\r\n"),
		SAVED("\x89SSR\r\r\n\x1a\r\n"),
		SAVED("\x89SSR\n\x1a\n\x01"),
	};

	record_briefly();
	for (size_t i = 0; i < COUNT_OF(files); i++) {
		tape_overwrite(files[i].bytes, files[i].length);
		require_refusal("was saved as text");
		ASSERT_CONTAINS(tape.error.text, "PowerShell");
		ASSERT_CONTAINS(tape.error.text, "cmd /c");
		ck_assert_uint_eq(tape_size(), files[i].length);
	}
}

TEST(a_newer_version_is_called_so_whatever_follows)
{
	scratch_write(TAPE_FILE, "\x89SSR\r\n\x1a\n\x02\xfd");
	require_refusal("newer Starshrike");
}

TEST(an_oversized_file_is_refused)
{
	record_briefly();
	ck_assert_int_eq(truncate(TAPE_FILE, RECORDING_LARGEST + 1), 0);
	require_refusal("too large to be a recording: the limit is 64 MiB");
}

TEST(a_path_with_control_codes_is_safe_in_a_message)
{
	ck_assert(!tape_try_open("\033[2J%n"));
	ck_assert_str_eq(tape.error.text, "cannot read ?[2J%n: No such file or directory");
}

/* From here on the files are forged, with checksums that are right. */

/* The text must fill the rest of what is checked. */
static void put_checked(size_t at, const char *text, size_t checked_from, size_t checked_to)
{
	uint8_t *data = (uint8_t *)bytes.data;

	memcpy(data + at, text, checked_to - at);
	bytes_put_number(data + checked_to,
	                 crc32(0, data + checked_from, (uInt)(checked_to - checked_from)), 4);
}

static struct source source;
static struct bytes forgery;
static struct joint joint;

/* Adds the real recording's first block of this kind. */
static void borrow(enum block_kind kind)
{
	struct header header;
	struct block block = {0};

	ck_assert_int_eq(header_read(source.descriptor, &header), FOUND_SOUND);
	while (block.kind != kind)
		REQUIRE(blocks_next(&source, &header.start, &block) == FOUND_SOUND,
		        "no such block");
	blocks_add(&forgery, &joint, block);
}

static void add(enum block_kind kind, int32_t ticks, const void *data, size_t length)
{
	blocks_add(&forgery, &joint, (struct block){kind, ticks, data, length});
}

static void add_deflated(enum block_kind kind, const void *data, size_t length)
{
	static uint8_t deflated[BLOCK_LARGEST];
	uLongf size = sizeof deflated;

	ck_assert_int_eq(compress2(deflated, &size, data, length, Z_BEST_SPEED), Z_OK);
	add(kind, 0, deflated, size);
}

static void start_forgery(void)
{
	record_briefly();
	source.descriptor = fileno(fopen(TAPE_FILE, "r"));
}

/* A capital letter is a real block. */
static void forge(const char *blocks)
{
	static const uint8_t zeros[BLOCK_LARGEST + 1];
	const size_t bomb = 16 << 20;

	joint = (struct joint){HEADER_SIZE,
	                       (uint32_t)bytes_number((uint8_t *)bytes.data + HEADER_SIZE - 4, 4)};
	bytes_add(&forgery, bytes.data, HEADER_SIZE);
	for (; *blocks; blocks++) {
		if (*blocks == 'n') {
			add_deflated(BLOCK_VOCABULARY, "units dragon\n", 13);
		} else if (*blocks == 'v' || *blocks == 't') {
			void *data = calloc(1, bomb);

			add_deflated(*blocks == 'v' ? BLOCK_VOCABULARY : BLOCK_TERRAIN, data, bomb);
			free(data);
		} else if (*blocks == 'e') {
			add_deflated(BLOCK_TERRAIN, zeros, BLOCK_LARGEST);
		} else if (*blocks == 'd') {
			add(BLOCK_DELTAS, 255, zeros, 8);
		} else if (*blocks == 'k') {
			add(BLOCK_KEYFRAME, 0, "\xff\xff\xff\xff", 4);
		} else if (*blocks == 'w') {
			add(BLOCK_WAVE, 0, "\xff\xff", 2);
		} else if (*blocks == 'l') {
			add(BLOCK_TERRAIN, 0, zeros, sizeof zeros);
		} else if (*blocks == '?') {
			add('?', 0, zeros, 1);
		} else {
			borrow((enum block_kind)blocks[0]);
		}
	}
	tape_overwrite(forgery.data, forgery.length);
}

static const struct {
	const char *blocks, *cause;
} forgeries[] = {
	{"nTK", "newer Starshrike"},                         /* a kind that this release lacks */
	{"VTK?", "newer Starshrike"},                        /* or a block */
	{"vTK", "is damaged"},                               /* bombs */
	{"VtK", "is damaged"},        {"VeK", "is damaged"}, /* terrain that never gets anywhere */
	{"VTKl", "is damaged"},                              /* a block that is too long */
	{"VK", "is damaged"},                                /* blocks out of order */
	{"TVK", "is damaged"},        {"VTD", "is damaged"},
	{"VTWK", "is damaged"},       {"VTKK", "is damaged"},
	{"VTKED", "is damaged"},      {"VTKd", "is damaged"}, /* and nonsense in them */
	{"VTk", "is damaged"},        {"VTKw", "is damaged"},
	{"VTE", "cut short"},
};

TEST_EACH(a_forgery_is_refused_with_its_cause, COUNT_OF(forgeries))
{
	start_forgery();
	forge(forgeries[nth].blocks);
	require_refusal(forgeries[nth].cause);
}

TEST(a_name_or_a_release_cannot_hold_control_codes)
{
	start_forgery();
	put_checked(
		10,
		"\033]0;x\a\xc2\x9b\xff\"\xe2\x80\xae and on\xe2\x80\xac to the very end of the field",
		10, 58);
	put_checked(74, "\033[2J\r\n0123456789", 62, 90);
	forge("VTKWDE");
	ck_assert_int_eq(tape_check(), 25);
	ck_assert_str_eq(tape.contents->label.name.text, "?]0;x??\?'? a");
	ck_assert_str_eq(tape.contents->release, "?[2J??012345678");
}

/* Ticks with nothing in them take a byte each, and would make a seek as slow as anyone liked. */
TEST_EACH(deltas_may_run_for_thirty_seconds_and_no_longer, 2)
{
	uint8_t still[100];

	memset(still, 0xd1, sizeof still);
	start_forgery();
	forge("VTK");
	for (int32_t ticks = 0; ticks < SECONDS(30) + nth; ticks += 100)
		add(BLOCK_DELTAS, 100, still, sizeof still);
	tape_overwrite(forgery.data, forgery.length);
	if (nth)
		require_refusal("is damaged");
	else
		ck_assert(tape_try_open(TAPE_FILE) && tape.contents->last_tick == SECONDS(30));
}

TEST(nonsense_that_only_playing_reaches_is_reported_there_and_the_rest_can_be_seen)
{
	start_forgery();
	forge("VTKDd");
	tape_fly_to(400);
	tape_record();
	tape_stop(RECORDER_COMPLETE);
	tape_open();
	while (tape_next())
		continue;
	ck_assert_str_eq(tape.error.text, TAPE_FILE " is damaged");
	ck_assert(tape.shown.ticks == 24 && !tape_next() && tape.error.text[0]);
	ck_assert(!playback_seek(tape.playback, 100, &tape.shown, &tape.error));
	ck_assert_int_eq(tape.shown.ticks, 24);
	tape_seek(400);
	likeness_require(&tape.shown, &tape.sortie.scene, TAPE_TOLERANCE);
}
