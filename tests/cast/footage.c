#include "cast/footage.h"

#include <fcntl.h>
#include <unistd.h>

#include "feed/demo.h"
#include "recording/recorder.h"

void footage_record(const char *name, int32_t first_wave, int32_t ticks)
{
	static struct demo demo;

	demo_start(&demo, (struct setup){3, DIFFICULTY_NORMAL, first_wave, HULL_SKIFF},
	           PILOT_EXPERT, BANK_ADAPTIVE);
	struct recorder *recorder =
		recorder_open(RECORDING, &(struct recording_label){1, 20300101, name_from(name)},
	                      &demo.feed.scene, RECORDING_LARGEST);
	ck_assert(recorder != NULL);
	while (demo.feed.scene.ticks < ticks && demo.feed.scene.wave.phase != PHASE_OVER) {
		demo_step(&demo);
		recorder_add(recorder, &demo.feed.scene);
	}
	ck_assert_int_eq(recorder_close(recorder, RECORDER_COMPLETE), 0);
}

bool footage_export_replay(struct replay *replay, const char *out, struct cast_options options)
{
	const int usual = dup(STDERR_FILENO);
	const int errors = open("errors", O_WRONLY | O_CREAT | O_TRUNC, 0600);

	dup2(errors, STDERR_FILENO);

	const bool done = cast_export(replay, out, options);
	dup2(usual, STDERR_FILENO);
	close(usual);
	close(errors);
	replay_close(replay);
	return done;
}

bool footage_export(const char *out, struct cast_options options)
{
	static struct replay replay;
	struct error error;

	ck_assert_msg(replay_open(&replay, AUDIENCE_OWNER, RECORDING, &error), "%s", error.text);
	return footage_export_replay(&replay, out, options);
}

const char *footage_errors(void)
{
	return scratch_read("errors");
}

FILE *footage_open(const char *path)
{
	FILE *cast = fopen(path, "r");
	char header[512];

	ck_assert(cast && fgets(header, sizeof header, cast));
	return cast;
}

/* Returns what follows the closing quote. */
static const char *read_string(const char *at, char *to)
{
	while (*at != '"') {
		const uint32_t character = text_next(&at);

		REQUIRE(character >= ' ' && character != TEXT_INVALID, "not JSON before %.40s", at);
		if (character != '\\') {
			to += text_encode(character, to);
		} else if (*at == 'u') {
			REQUIRE(at[1] == '0' && at[2] == '0', "an odd escape at %.40s", at);
			*to++ = (char)strtol((char[]){at[3], at[4], '\0'}, NULL, 16);
			at += 5;
		} else {
			REQUIRE(*at == '"' || *at == '\\', "an odd escape at %.40s", at);
			*to++ = *at++;
		}
	}
	*to = '\0';
	return at + 1;
}

bool footage_next(FILE *cast, struct footage_event *event)
{
	static char line[sizeof event->text];
	char *at;

	if (!fgets(line, sizeof line, cast))
		return false;
	event->milliseconds = (int32_t)(strtod(line + 1, &at) * 1000 + 0.5);
	event->kind = at[2];
	REQUIRE(line[0] == '[' && (!strncmp(at, ",\"o\",\"", 6) || !strncmp(at, ",\"m\",\"", 6)) &&
	                !strcmp(read_string(at + 6, event->text), "]\n"),
	        "not an event: %.200s", line);
	return true;
}
