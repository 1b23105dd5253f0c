#!/bin/sh
# embed.sh TABLE FILE...: writes the C source of a table that holds the files. A file's folder says
# its kind.
set -eu
table=$1
shift
echo '#include "track/builtin.h"'
index=0
for file; do
    echo "static const unsigned char text_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    index=$((index + 1))
done
echo "const BuiltinTrack ${table}[] = {"
index=0
for file; do
    case $file in
    */air/*) kind=BUILTIN_AIR ;;
    golf/*) kind=BUILTIN_GOLF ;;
    *) kind=BUILTIN_ROAD ;;
    esac
    name=$(basename "$file")
    echo "    {\"${name%.*}\", text_$index, sizeof text_$index, $kind},"
    index=$((index + 1))
done
echo '    {.name = NULL},'
echo '};'
