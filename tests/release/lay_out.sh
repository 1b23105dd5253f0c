#!/bin/sh
# Copies the samples into the current folder as they lay on disk, with player/ and host/ as homes.
set -eu
tests=${HAIRPIN_SOURCE:?}/tests
samples=$tests/release/samples
player=player/.local/share/hairpin
host=host/.local/share/hairpin
key=AAAAC3NzaC1lZDI1NTE5AAAAISampleGuest
digest=12d8295da2699a3ebb73abadcc126ac02d6bd9a58ea9c351577d54bba2cce898

mkdir -p $player player/.config/hairpin $host/guests/$digest
cp -R "$samples"/player/. $player
cp -R "$samples"/host/. $host
cp -R "$samples"/guest/. $host/guests/$digest
cp -R "$samples"/roads "$samples"/inputs/* "$tests"/data/format-1* .
# The source tree may be read-only.
chmod -R u+w .
mv $player/settings player/.config/hairpin
mv garden.golf player
cp $player/tracks/ring.track .

# The game links a record to its track by an absolute path, so these cannot be kept as samples.
ln -s "$PWD/$player/tracks/ring.track" $player/records/4797f9b8687f9727.track
ln -s "$PWD/player/garden.golf" $player/rounds/ca94adb62199653d.golf

# What sshd would tell the kiosk of the guest.
echo "publickey ssh-ed25519 $key" >guest.auth

# With this as XDG_DATA_HOME, the commands that a kiosk lacks can read the guest's folder.
mkdir as-guest
ln -s "$PWD/$host/guests/$digest" as-guest/hairpin
