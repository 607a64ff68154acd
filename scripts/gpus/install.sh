#!/usr/bin/env bash
# Unpacks Intel's GPU compiler and AMD's device libraries from Debian unstable into a cache, unless they are there.
# Debian 12's are from 2022 and know none of the newer GPUs. Nothing is installed in the system.
set -euo pipefail
tools=${FERROBLAS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ferroblas-tools}
[ ! -d "$tools/sid" ] || exit 0
echo "Unpacking the GPU compilers into $tools"
mkdir -p "$tools"
work=$(mktemp -d "$tools/partial.XXXXXX")
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

mkdir -p lists/partial archives/partial none sid
: >status
echo "deb [arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${DEBIAN_MIRROR:-http://deb.debian.org/debian} sid main" >sources
apt=(-qq -o "Dir::Etc::SourceList=$work/sources" -o "Dir::Etc::SourceParts=$work/none" -o "Dir::State::Lists=$work/lists"
  -o "Dir::State::status=$work/status" -o "Dir::Cache=$work" -o APT::Architecture=amd64 -o APT::Architectures=amd64)
apt-get "${apt[@]}" update
apt-get "${apt[@]}" install -y --download-only --no-install-recommends intel-ocloc libigc2 libigdfcl2 >/dev/null
# Without the compiler that it depends on.
(cd archives && apt-get "${apt[@]}" -o APT::Sandbox::User="$(id -un)" download rocm-device-libs-21)
for package in archives/*.deb; do dpkg -x "$package" sid; done
mv -T sid "$tools/sid"
