/* A machine of a test's own for starshrike-arcade, with private accounts, /etc, /var, processes and
 * loopback, which ends with the test. Its sshd is TEST_SSHD, or else Debian's. */
#ifndef TESTS_HOST_MACHINE_H
#define TESTS_HOST_MACHINE_H

#include "host/arcade.h"

#define ETC "/etc/starshrike-arcade"
#define FOLDER "/var/lib/starshrike-arcade"
#define ARCADE "starshrike-arcade "
#define SETUP ARCADE "setup --sshd \"$TEST_SSHD\" "
#define SSH "ssh -F ssh_config "
#define FINGERPRINT(key) "$(ssh-keygen -lf " key ".pub | cut -d' ' -f2)"
/* All that setup may change, but for the copies that useradd keeps. */
#define STATE                                                                                      \
	"find /etc/passwd /etc/shadow /etc/group /etc/gshadow /etc/ssh /etc/pam.d /etc/systemd "   \
	"/etc/starshrike* /var/lib -printf '%p %U %m %l\\n' -type f -exec cksum {} + 2>&1 | sort"

#define SUCCEEDS(command) ASSERT_SAYS(scratch_run(command), 0, "")
#define SAYS(command, text) ASSERT_SAYS(scratch_run(command), 0, text)
#define FAILS(command, text) ASSERT_SAYS(scratch_run(command), 1, text)
#define NOTE_STATE() SUCCEEDS(STATE " >state")
#define ASSERT_UNCHANGED()                                                                         \
	ck_assert_str_eq(scratch_run(STATE " | diff state - | head -20")->out, "")

/* Installs both programs under an awkward prefix, and makes the keys ./ann and ./bob. It skips the
 * test without root. */
void machine_enter(void);
/* Until the shell command succeeds. */
void machine_await(const char *command);
/* A shell command on a terminal. */
struct rig *machine_start(const char *command);
/* `run`, once it listens. Its log is ./log. */
struct rig *machine_serve(void);
/* Enters, sets up with the defaults, invites Ann and serves. */
struct rig *machine_open_to_ann(void);
/* Ann's ssh, in the daily game. */
struct rig *machine_ann_plays(void);

#endif
