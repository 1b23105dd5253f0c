#!/bin/sh
# Writes the C source that holds the track files named as arguments.
set -eu
echo '#include "tracks/builtin.h"'
index=0
for file; do
    echo "static const unsigned char text_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    index=$((index + 1))
done
echo 'const BuiltinTrack builtin_tracks[] = {'
index=0
for file; do
    echo "    {\"$(basename "$file" .track)\", text_$index, sizeof text_$index},"
    index=$((index + 1))
done
echo '    {NULL, NULL, 0},'
echo '};'
