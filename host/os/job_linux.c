/* A job holds one end of a pipe, its lifeline, and we hold the other. When ours closes, the kernel
 * sends SIGTERM to the pipe's owner: the job, or its whole process group. SIGKILL would leave make
 * no time to remove a half-written file. */
#include "os/job.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

#define LIFELINE_HANDLE (JOB_GIVEN_HANDLE + 1)
#define MILLISECONDS_TO_END 2000

struct Job {
    pid_t id;
    pid_t owner; /* for signals: the id, or minus it for the group */
    int lifeline, output;
    bool has_ended, succeeded;
};

/* Returns 0 or an errno. */
static int spawn(Job *job, const char *const *words, posix_spawn_file_actions_t *actions,
                 bool has_group) {
    /* Whoever started us may have left it ignored, and then a child's status is not kept for us. */
    signal(SIGCHLD, SIG_DFL);

    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &endings);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGDEF | (has_group ? POSIX_SPAWN_SETPGROUP : 0));
    int problem =
        posix_spawnp(&job->id, words[0], actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
    job->owner = has_group ? -job->id : job->id;
    return problem;
}

/* Destroys `actions`, which may use no descriptor of ours once they have placed their own. */
static Job *start(const char *const *words, posix_spawn_file_actions_t *actions, bool has_group,
                  Error *error) {
    Job job = {.output = -1};
    int ends[2] = {-1, -1};
    int problem = pipe2(ends, O_CLOEXEC) == 0 ? 0 : errno;
    int theirs = fcntl(ends[0], F_DUPFD_CLOEXEC, LIFELINE_HANDLE + 1); /* out of the way */
    if (problem == 0) {
        problem = posix_spawn_file_actions_adddup2(actions, theirs, LIFELINE_HANDLE);
    }
    if (problem == 0) {
        problem = spawn(&job, words, actions, has_group);
    }
    if (problem == 0) {
        fcntl(theirs, F_SETOWN, job.owner);
        fcntl(theirs, F_SETSIG, SIGTERM);
        fcntl(theirs, F_SETFL, O_ASYNC);
    }
    posix_spawn_file_actions_destroy(actions);
    close(ends[0]);
    close(theirs);
    if (problem != 0) {
        close(ends[1]);
        error_set(error, "%s: %s", words[0], strerror(problem));
        return NULL;
    }
    job.lifeline = ends[1];
    return memory_copy(&job, sizeof job);
}

Job *job_start(const char *const *words, Error *error) {
    int output[2];
    if (pipe2(output, O_CLOEXEC) != 0) {
        error_set(error, "%s: %s", words[0], strerror(errno));
        return NULL;
    }
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    Job *job = start(words, &actions, true, error);
    close(output[1]);
    if (job) {
        job->output = output[0];
    } else {
        close(output[0]);
    }
    return job;
}

Job *job_start_on_terminal(const char *const *words, Handle given, Error *error) {
    signal(SIGINT, SIG_IGN);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, given, JOB_GIVEN_HANDLE);
    return start(words, &actions, false, error);
}

size_t job_read(Job *job, char *buffer, size_t size) {
    ssize_t length = read(job->output, buffer, size);
    return length > 0 ? (size_t)length : 0;
}

static void reap(Job *job, int options) {
    int status = 0;
    if (!job->has_ended && TEMP_FAILURE_RETRY(waitpid(job->id, &status, options)) != 0) {
        job->has_ended = true;
        job->succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    }
}

bool job_has_ended(Job *job, bool *succeeded) {
    reap(job, WNOHANG);
    *succeeded = job->succeeded;
    return job->has_ended;
}

void job_end(Job *job) {
    if (!job) {
        return;
    }
    if (!job->has_ended) {
        /* The lifeline has an error once all who hold its other end have gone. */
        kill(job->owner, SIGTERM);
        if (poll(&(struct pollfd){.fd = job->lifeline}, 1, MILLISECONDS_TO_END) != 1) {
            kill(job->owner, SIGKILL);
        }
        reap(job, 0);
    }
    close(job->lifeline);
    close(job->output);
    free(job);
}
