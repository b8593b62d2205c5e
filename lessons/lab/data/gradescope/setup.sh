#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The grader is ready-built and needs only a compiler.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

export DEBIAN_FRONTEND=noninteractive
install() { apt-get install -y --no-install-recommends "$1"; }
apt-get update
# From version 12, GCC gives uninitialised variables the value that they have on a student's laptop.
compiler=${INAROW_CXX:-g++-12}
install "$compiler" || { compiler=g++ && install "$compiler"; }
command -v "$compiler" >"$source/compiler"

# Students' code is compiled for this image's C and C++ libraries. If those are new enough for the
# grader too, they replace the archive's. If not, the archive's are the newer, and serve both.
loader=/lib64/ld-linux-x86-64.so.2
cp -r "$source/lib" "$source/lib-lean"
rm -f "$source"/lib-lean/{libc,libm,libstdc++,libgcc_s}.so*
loads() { LD_LIBRARY_PATH=$source/lib-lean "$loader" "$source/bin/$1" --version; }
# Started by hand, the runner exits with 2. The loader's own failures are 1 and 127.
if loads inarow-lab && { loads inarow-runner 2>/dev/null || [[ $? == 2 ]]; }; then
    rm -r "$source/lib" && mv "$source/lib-lean" "$source/lib"
    cp "$loader" "$source/bin/loader"
fi

# Grade an empty submission, so that a broken grader fails here and not in front of a student.
trial=$(mktemp -d)
mkdir "$trial/submission" "$trial/results"
bash "$source/run_autograder" "$source" "$trial/submission" "$trial/results"
rm -r "$trial"
