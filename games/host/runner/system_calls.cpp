#include "games/host/runner/system_calls.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <linux/futex.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <initializer_list>

namespace inarow::host::runner {

bool restrict_system_calls() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (filter == nullptr) return false;
    const auto allow = [&](const char* name, std::initializer_list<scmp_arg_cmp> tests = {}) {
        seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name),
                               static_cast<unsigned>(tests.size()), tests.begin());
    };
    for (const char* name :
         {"read",  "pread64",       "write",        "writev",    "lseek",    "close",
          "fstat", "newfstatat",    "mmap",         "munmap",    "mremap",   "mprotect",
          "brk",   "clock_gettime", "gettimeofday", "getrandom", "getpid",   "gettid",
          "exit",  "exit_group",    "rt_sigreturn", "times",     "getrusage"}) {
        allow(name);
    }
    allow("openat", {{2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY}});
    // Exceptions and static variables wake waiters. To wait would hold a core's job up for free.
    allow("futex", {{1, SCMP_CMP_MASKED_EQ, FUTEX_CMD_MASK & 0xFFFF, FUTEX_WAKE}});
    allow("tgkill", {{0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(getpid()), 0}});  // for abort()
    const bool loaded = seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}

}  // namespace inarow::host::runner
#else
bool inarow::host::runner::restrict_system_calls() {
    return false;
}
#endif
