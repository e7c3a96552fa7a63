#pragma once

#include "core/exchange/resolved/GameTables.h"

// Unreal maps a joint's axes as (x, z, y) from glTF, as it does every other vector, but as (x, -y, z) from FBX and PSK.
// So what is measured along a joint's axes differs between the two by a quarter turn about X.
namespace tiltyard::exchange {

/// Changes grips, sockets, hurt zones and hitboxes to suit a character from a PSK file.
void convertToPskJoints(GameTable& table);

/// Keeps those columns, and adds their twins for a character from an FBX file, such as `fbxGripRotation`.
void addFbxColumns(GameTable& table);

} // namespace tiltyard::exchange
