#include "recording/tape.h"

#include <sys/stat.h>

struct tape tape;

void tape_start(struct setup setup, enum pilot_kind pilot, int32_t ships)
{
	tape.label = (struct recording_label){0x123456789abcdef, 20260314, name_from("Zoë")};
	sortie_start(&tape.sortie, setup, pilot, ships);
	tape.start = tape.sortie;
	tape_record();
}

void tape_start_plain(void)
{
	tape_start((struct setup){3, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, PILOT_EXPERT, 1);
}

void tape_record(void)
{
	tape.recorder =
		recorder_open(TAPE_FILE, &tape.label, &tape.sortie.scene, RECORDING_LARGEST);
	REQUIRE(tape.recorder, "the recorder did not open");
}

void tape_fly_to(int32_t tick)
{
	while (tape.sortie.scene.ticks < tick && sortie_step(&tape.sortie))
		if (tape.recorder)
			recorder_add(tape.recorder, &tape.sortie.scene);
}

int tape_stop(enum recorder_end end)
{
	const int cause = recorder_close(tape.recorder, end);

	tape.recorder = NULL;
	return cause;
}

bool tape_try_open(const char *path)
{
	playback_close(tape.playback);
	tape.playback = playback_open(path, &tape.error);
	tape.contents = tape.playback ? playback_contents(tape.playback) : NULL;
	return tape.playback != NULL;
}

void tape_open(void)
{
	REQUIRE(tape_try_open(TAPE_FILE), "%s", tape.error.text);
}

bool tape_next(void)
{
	return playback_next(tape.playback, &tape.shown, &tape.error);
}

void tape_seek(int32_t tick)
{
	REQUIRE(playback_seek(tape.playback, tick, &tape.shown, &tape.error), "%s",
	        tape.error.text);
}

int32_t tape_check(void)
{
	static struct sortie again;
	int32_t scenes = 0;

	again = tape.start;
	tape_open();
	for (; tape_next(); scenes++) {
		while (again.scene.ticks < tape.shown.ticks && sortie_step(&again))
			continue;
		likeness_require(&tape.shown, &again.scene, TAPE_TOLERANCE);
		likeness_require_terrain(&tape.shown, &again.scene);
	}
	REQUIRE(tape.error.text[0] == '\0', "%s", tape.error.text);
	return scenes;
}

struct bytes tape_bytes(const char *path)
{
	struct file_text text;

	REQUIRE(file_read(path, RECORDING_LARGEST, &text), "cannot read %s", path);
	return (struct bytes){.data = text.data, .length = text.length, .capacity = text.length};
}

void tape_overwrite(const void *data, size_t length)
{
	/* Truncating a file makes some file systems write it out. */
	remove(TAPE_FILE);

	FILE *file = fopen(TAPE_FILE, "w");
	REQUIRE(file && fwrite(data, 1, length, file) == length && fclose(file) == 0,
	        "cannot write the file");
}

size_t tape_size(void)
{
	struct stat status;

	REQUIRE(stat(TAPE_FILE, &status) == 0, "there is no file");
	return (size_t)status.st_size;
}
