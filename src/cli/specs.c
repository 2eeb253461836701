#include "cli/specs.h"

#include <string.h>

#include "cli/admin.h"
#include "host/host.h"

#define STRING(value) #value
#define DEFAULT(value) " (default " STRING(value) ")"

const struct spec specs[OPTION_COUNT] = {
	[OPTION_DIFFICULTY] = {"difficulty", "LEVEL", NULL, "easy, normal or hard", "Settings"},
	[OPTION_COLOUR] = {"color", "WHEN", "always", "auto, always or never", NULL},
	[OPTION_FPS] = {"fps", "N", NULL, "draw at most N frames a second", NULL},
	[OPTION_KEYBOARD] = {"keyboard", "MODE", NULL, "auto, kitty (held keys) or basic", NULL},
	[OPTION_RENDERER] = {"renderer", "NAME", NULL, "auto, curses or direct (fewer bytes)",
                             NULL},
	[OPTION_CONFIG] = {"config", "FILE", NULL, "read the settings from FILE", NULL},
	[OPTION_PRINT_CONFIG] = {"print-config", NULL, NULL,
                                 "print the settings in force, as a file", NULL},
	[OPTION_PLAY] = {"play", NULL, NULL,
                         "skip the title; continue a saved game if there is one", "Playing"},
	[OPTION_DAILY] = {"daily", NULL, NULL, "play today's game, the same for everyone", NULL},
	[OPTION_SEED] = {"seed", "N", NULL, "practise in the world of seed N", NULL},
	[OPTION_WAVE] = {"wave", "N", NULL, "practise from wave N", NULL},
	[OPTION_HULL] = {"hull", "NAME", NULL, "fly the skiff, dart, barge or warden", NULL},
	[OPTION_SCORES] = {"scores", "FORMAT", "text", "print the high scores, as text or json",
                           NULL},
	[OPTION_MONTH] = {"month", NULL, NULL, "only this month's", NULL},
	[OPTION_ARENA] = {"arena", "ROOM", "", "fly with others, in a public room or a named one",
                          "The arena"},
	[OPTION_MODE] = {"mode", "MODE", NULL, "crew or rivals; also for --simulate and --scores",
                         NULL},
	[OPTION_JOIN] = {"join", "NAME", NULL, "fly in the public room that NAME is in", NULL},
	[OPTION_RECORD] = {"record", "FILE", NULL, "also write the first game's recording to FILE",
                           "Recordings"},
	[OPTION_REPLAY] = {"replay", "FILE", NULL,
                           "play a recording back; 'last' is your latest game", NULL},
	[OPTION_INFO] = {"info", NULL, NULL, "instead, describe it in JSON", NULL},
	[OPTION_CAST] = {"cast", "OUT", NULL, "instead, write an asciicast; - is standard output",
                         NULL},
	[OPTION_SIZE] = {"size", "COLSxROWS", NULL, "the cast's size (default 80x24)", NULL},
	[OPTION_FROM] = {"from", "TIME", NULL, "start the cast at TIME, in seconds or as M:SS",
                         NULL},
	[OPTION_TO] = {"to", "TIME", NULL, "end the cast at TIME", NULL},
	[OPTION_FOLLOW] = {"follow", "SHIP", NULL, "in a cast of the arena, follow ship 1 to 8",
                           NULL},
	[OPTION_DEMO] = {"demo", NULL, NULL, "watch the autopilot", "The autopilot"},
	[OPTION_SIMULATE] = {"simulate", "N", NULL,
                             "play N games unseen; print a JSON line for each", NULL},
	[OPTION_PILOT] = {"pilot", "NAME", NULL, "idle, random, novice or expert (the default)",
                          NULL},
	[OPTION_BANK] = {"bank", "RULE", NULL,
                         "head home at 1, 3, 5, all, or adaptive (the default)", NULL},
	[OPTION_UPGRADES] = {"upgrades", "LIST", NULL,
                             "simulate with none, random (the default) or NAME,...", NULL},
	[OPTION_SHIPS] = {"ships", "K", NULL, "with --mode, simulate rounds of K ships", NULL},
	[OPTION_STYLE] = {"style", "STYLE", NULL,
                          "and how they fly: mixed, cover, apart, rob or camp", NULL},
	[OPTION_HOST] = {"host", "DIR", NULL, "serve one SSH visitor, keeping everything in DIR",
                         "Hosting"},
	[OPTION_PLAYER] = {"player", "NAME", NULL, "know the visitor by NAME, not by SSH key",
                           NULL},
	[OPTION_ADDRESS] = {"address", "NAME[:PORT]", NULL, "what friends type, for invitations",
                            NULL},
	[OPTION_LOG] = {"log", "FILE", NULL, "append the log to FILE, not to syslog", NULL},
	[OPTION_WATCH] = {"watch", "NAME", "", "watch NAME's game, or choose one from a list",
                          NULL},
	[OPTION_MAX_PLAYERS] = {"max-players", "N", NULL,
                                "admit N at once" DEFAULT(HOST_MAX_PLAYERS), NULL},
	[OPTION_MAX_WATCHERS] = {"max-watchers", "N", NULL,
                                 "let N watch at once" DEFAULT(HOST_MAX_WATCHERS), NULL},
	[OPTION_MAX_ROOMS] = {"max-rooms", "N", NULL,
                              "run N rooms of the arena at once" DEFAULT(HOST_MAX_ROOMS), NULL},
	[OPTION_IDLE_LIMIT] = {"idle-limit", "SECONDS", NULL,
                               "save and leave after so long without a key" DEFAULT(
				       HOST_IDLE_LIMIT),
                               NULL},
	[OPTION_MAX_SAVES] = {"max-saves", "N", NULL,
                              "keep games for N players" DEFAULT(HOST_MAX_SAVES), NULL},
	[OPTION_MAX_RECORDINGS] = {"max-recordings", "MIB", NULL,
                                   "keep so many MiB of recordings" DEFAULT(HOST_MAX_RECORDINGS),
                                   NULL},
	[OPTION_ADMIN] = {"admin", "COMMAND", NULL, "manage the arcade in DIR; see below", NULL},
	[OPTION_HELP] = {"help", NULL, NULL, "print this help", "Other"},
	[OPTION_VERSION] = {"version", NULL, NULL, "print the version", NULL},
};

enum option specs_look_up(const char *word, size_t length)
{
	enum option found = OPTION_COUNT;
	int matches = 0;

	for (int i = 0; i < OPTION_COUNT && length > 0; i++) {
		if (strncmp(specs[i].name, word, length) != 0)
			continue;
		if (specs[i].name[length] == '\0')
			return (enum option)i;
		found = (enum option)i;
		matches++;
	}
	if (matches == 1)
		return found;
	text_complain("%s option '--%.*s'", matches == 0 ? "unknown" : "ambiguous", (int)length,
	              word);
	return OPTION_COUNT;
}

void specs_print_help(FILE *out)
{
	fputs("Usage: starshrike [OPTION]...\nTow the drifters home before the shrike eats them.\n",
	      out);
	for (size_t i = 0; i < OPTION_COUNT; i++) {
		const struct spec *spec = &specs[i];
		char usage[40];

		if (spec->heading)
			fprintf(out, "\n%s:\n", spec->heading);
		text_format(usage, sizeof usage, "--%s", spec->name);
		if (spec->value)
			text_append(usage, sizeof usage, spec->implied ? " [%s]" : " %s",
			            spec->value);
		fprintf(out, "  %-21s %s\n", usage, spec->help);
	}
	fputs("\nCommands for --admin:\n", out);
	admin_print_help(out);
	fputs("\nArrows steer, Space fires, ? is help and q quits. The manual is starshrike(6).\n",
	      out);
}
