#pragma once

#include "core/animation/Model.h"

namespace tiltyard::armoury {

/// 1.8 m tall, facing +Z, without its clips.
Model mannequinBody();

/// A straw man on a post, 1.8 m tall and 0.3 m in radius.
Model dummyModel();

/// A bird 1 m across, centred on its origin and facing +Z, whose `idle` clip beats its wings.
Model flyerModel();

} // namespace tiltyard::armoury
