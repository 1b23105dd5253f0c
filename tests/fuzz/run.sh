#!/bin/sh
# Usage: run.sh SOURCE FOLDER [TARGET]...
# Builds the fuzz targets with clang in FOLDER, and runs each for FUZZ_SECONDS (600), FUZZ_JOBS (2)
# at a time. An input that finds a fault is left in FOLDER as TARGET-crash-* or TARGET-timeout-*.
set -eu
source=$(cd "$1" && pwd)
mkdir -p "$2"
cd "$2"
shift 2
all='terminal track import circuit replay settings script options server client boards editor'
# shellcheck disable=SC2086 # the list is meant to be split
[ $# -gt 0 ] || set -- $all

[ -f Makefile ] || "$source/configure" --quiet CC=clang \
    CFLAGS="-O2 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
        -fsanitize-coverage-ignorelist=$source/tests/fuzz/unguided.txt"
make -s -j"${FUZZ_JOBS:-2}" >/dev/null
make -s -C tests fuzzer >/dev/null

for target in $all; do mkdir -p "seeds/$target"; done
data=$source/tests/data
cp -f "$source"/src/track/builtin/*.track "$source"/src/track/builtin/air/* "$source"/src/golf/*.golf seeds/track
cp -f "$data"/*.replay seeds/replay
cp -f "$data"/*.board seeds/boards
cp -f "$source"/src/track/builtin/*.track seeds/editor
printf 'greeting = "Hi"\nchat on\ntracks: a\nban = name A\nban = player 0123456789abcdef B\n' >seeds/settings/host
cp -f "$data"/*.settings "$data"/*.cup "$data"/*.career seeds/settings
src/hairpin race doughnut --laps 1 --rivals 1 --field mixed --autopilot --headless \
    --record seeds/replay/stunts >/dev/null
src/hairpin race doughnut --laps 2 --rivals 2 --items --autopilot --headless \
    --record seeds/replay/items >/dev/null
for format in knockout checkpoint drift; do
    src/hairpin race --format $format --reverse --rivals 1 --laps 1 --autopilot --headless \
        --record seeds/replay/$format >/dev/null
done
printf 'hairpin-cup 2\nvehicle kart\ndifficulty 4\nlaps 0\nfield mixed\nseed 7\nraces 1\nentrant 10 1 10\nend\n' \
    >seeds/settings/cup-2
cp -f "$data"/physics/*.keys seeds/script
printf '\033[?15u\033[119:87:119;2:1u\033[1;1:3A\033[<0;9;9M\033[38;72;0;1;0;1_\033OB\033[I' \
    >seeds/terminal/keys
printf 'x,y,width\n0,0,12\n200,0,12\n200,150,14\n0,150,12\n' >seeds/import/csv
printf '# x_m;y_m;w_tr_right_m;w_tr_left_m\n0;0;6,5;6\n300;0;6;6\n320,5;40;6;6\n90;60;6;6\n0;200;6;7\n' \
    >seeds/import/semicolons
printf '{"type":"LineString","coordinates":[[9,45],[9.004,45],[9.004,45.003],[9,45.003],[9,45]]}' \
    >seeds/import/geojson
cat >seeds/circuit/gpx <<'END'
<gpx><trk><name>A</name><trkseg><trkpt lat="45" lon="9"><time>1</time></trkpt><trkpt lat="45" lon="9.004"/>
</trkseg><trkseg><trkpt lat="45.001" lon="9.004"/><trkpt lat="45.003" lon="9"/></trkseg></trk></gpx>
END
cat >seeds/circuit/kml <<'END'
<kml><Placemark><name>Pits</name><gx:Track><when>1</when><gx:coord>9 45 0</gx:coord></gx:Track></Placemark>
<Placemark><LineString><coordinates>9,45,0 9.004,45 9.004,45.003 9,45</coordinates></LineString></Placemark></kml>
END
cat >seeds/circuit/ways <<'END'
{"type":"Feature","properties":{"oneway":"yes"},"geometry":{"type":"MultiLineString","coordinates":
[[[0,0],[1,0],[2,0],[2,2]],[[0,0],[1,1],[2,0]],[[2,2],[0,2]],[[0,2.0001],[0,0]]]}}
END
cat >seeds/circuit/overpass <<'END'
{"elements":[{"type":"node","id":1,"lat":0,"lon":0},{"type":"node","id":2,"lat":1,"lon":0},
{"type":"way","id":1,"nodes":[1,2],"tags":{"highway":"raceway","oneway":"-1"}},
{"type":"relation","tags":{"type":"circuit"},"members":[{"type":"way","ref":1,"role":"backward"},
{"type":"way","ref":2,"geometry":[{"lat":0,"lon":0},{"lat":1,"lon":1},{"lat":1,"lon":0},null]}]}]}
END
printf 'Beacon Markers,4,8\nTime,GPS Latitude,lon\ns,deg,deg\n1,2,3\n0,0,0\n1,2N,1 0 9 W\n2,,\n3,2,1\n4,3,1\n5,2,-1\n' \
    >seeds/circuit/beacons
printf 'lap,x,y\n,-9,0\n1,0,0\n1,90,0\n1,90,60\n1,0,60\n2,0,1\n2,90,1\n2,90,61\n2,0,60\n3,0,0\n3,40,0\n' \
    >seeds/circuit/laps
cp -f seeds/circuit/gpx seeds/circuit/laps seeds/import
printf 'daily-2024-02-29\n--laps=3\n--launch\n1.5,-2\n--name\nA\n--vehicle\nship\n-h' >seeds/options/words
HAIRPIN_FUZZ_SEED=seeds tests/fuzzer

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -P "${FUZZ_JOBS:-2}" -n 1 sh -c '
    status=0
    HAIRPIN_FUZZ=$1 tests/fuzzer -max_total_time="${FUZZ_SECONDS:-600}" -max_len=20000 -timeout=60 \
        -len_control=10 -entropic_scale_per_exec_time=1 \
        -artifact_prefix="$1-" "seeds/$1" >"$1.log" 2>&1 || status=1
    echo "$1: $(grep -E "^Done|runtime error|SUMMARY" "$1.log" | head -n 1)"
    exit $status' sh
