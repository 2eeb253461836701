#include "rig/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

static struct path root;

static void give_up(const char *what)
{
	perror(what);
	exit(EXIT_FAILURE);
}

static int shell(const char *command)
{
	int status = 0;
	const pid_t child = fork();

	if (child == 0) {
		execl("/bin/sh", "sh", "-c", command, (char *)NULL);
		_exit(127);
	}
	if (child < 0 || waitpid(child, &status, 0) < 0)
		give_up("sh");
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void scratch_start(void)
{
	static const char *const unwanted[] = {"TMUX",
	                                       "STY",
	                                       "SCREENDIR",
	                                       "XDG_CONFIG_HOME",
	                                       "XDG_DATA_HOME",
	                                       "XDG_RUNTIME_DIR",
	                                       "NO_COLOR",
	                                       "SSH_CONNECTION",
	                                       "SSH_TTY",
	                                       "SSH_CLIENT",
	                                       "SSH_ORIGINAL_COMMAND",
	                                       "SSH_USER_AUTH",
	                                       "SSH_AUTH_SOCK",
	                                       "LINES",
	                                       "COLUMNS",
	                                       "ENV"};
	const char *temporary = getenv("TMPDIR");
	const char *search = getenv("PATH");
	char path[8192];

	root = file_path(temporary && *temporary ? temporary : "/tmp", "", "/starshrike-XXXXXX");
	if (!mkdtemp(root.text))
		give_up(root.text);
	/* sshd's tests pass through it as another user. */
	chmod(root.text, S_IRWXU | S_IXGRP | S_IXOTH);
	for (size_t i = 0; i < COUNT_OF(unwanted); i++)
		unsetenv(unwanted[i]);
	snprintf(path, sizeof path, "%s/src:%s", BUILD_FOLDER, search ? search : "/usr/bin:/bin");
	setenv("PATH", path, 1);
	setenv("LC_ALL", "C", 1);
	setenv("TERM", "xterm-256color", 1);
	setenv("XDG_CONFIG_DIRS", root.text, 1);
	setenv("SCRATCH", root.text, 1);
	setenv("SOURCE", SOURCE_FOLDER, 1);
}

void scratch_finish(void)
{
	shell("cd / && chmod -R u+rwX \"$SCRATCH\" && rm -rf \"$SCRATCH\"");
}

void scratch_enter(void)
{
	struct path home = file_path(root.text, "", "/XXXXXX");

	if (!mkdtemp(home.text) || chdir(home.text) != 0)
		give_up(home.text);
	setenv("HOME", home.text, 1);
}

struct path scratch_source(const char *file)
{
	return file_path(SOURCE_FOLDER, "/", file);
}

void scratch_write(const char *path, const char *text)
{
	struct path folder = file_path(path, "", "");
	char *slash = strrchr(folder.text, '/');

	if (slash) {
		*slash = '\0';
		file_make_folder(folder.text);
	}
	unlink(path);
	FILE *out = fopen(path, "w");
	if (!out || fputs(text, out) < 0 || fclose(out) != 0)
		give_up(path);
}

const char *scratch_read(const char *path)
{
	static char texts[2][1 << 18];
	static int turn;
	char *text = texts[turn ^= 1];
	FILE *in = fopen(path, "r");

	text[in ? fread(text, 1, sizeof texts[0] - 1, in) : 0] = '\0';
	if (in)
		fclose(in);
	return text;
}

bool scratch_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

const struct outcome *scratch_run(const char *command)
{
	static struct outcome outcome;
	char line[4096];

	snprintf(line, sizeof line, "(%s\n) </dev/null >.out 2>.err", command);
	outcome.status = shell(line);
	snprintf(outcome.out, sizeof outcome.out, "%.*s", (int)sizeof outcome.out - 1,
	         scratch_read(".out"));
	snprintf(outcome.err, sizeof outcome.err, "%.*s", (int)sizeof outcome.err - 1,
	         scratch_read(".err"));
	unlink(".out");
	unlink(".err");
	return &outcome;
}
