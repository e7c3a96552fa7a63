#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/KeyedClip.h"

namespace tiltyard::posing {

/// The models with these keyed clips baked, in place of any that they had. A clip that has not changed gives the very
/// same model for as long as that is in use. Any thread may call it.
ModelSet withKeyedClips(const ModelSet& models, const Items<KeyedClip>& clips);

} // namespace tiltyard::posing
