/* Usage: bare BYTES   Writes so many bytes to its terminal each tick, and does nothing else. That
 * is the least CPU that any game with the same output could take. */
#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

int main(int argc, char **argv)
{
	static char frame[4096];
	struct termios modes;
	int64_t bytes = 0;

	if (argc != 2 || !text_to_number(argv[1], 1, sizeof frame, &bytes) ||
	    tcgetattr(STDOUT_FILENO, &modes) != 0) {
		text_complain("bare needs a terminal, and from 1 to %zu bytes", sizeof frame);
		return 2;
	}
	/* As in the game, the kernel is spared looking at each byte. */
	modes.c_oflag &= ~(tcflag_t)OPOST;
	tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
	memset(frame, 'x', sizeof frame);
	for (usec next = clock_now(); write(STDOUT_FILENO, frame, (size_t)bytes) == bytes;) {
		next += CLOCK_TICK;
		poll(NULL, 0, clock_timeout(next));
	}
	return 1;
}
