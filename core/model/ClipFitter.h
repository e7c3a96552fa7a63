#pragma once

#include "core/animation/Clip.h"
#include "core/animation/ModelSet.h"

#include <memory>

namespace tiltyard::inline model {

struct Character;

/// Fits clips that were made for another humanoid. The tools have one, and the runtime needs none.
class ClipFitter {
public:
    virtual ~ClipFitter() = default;

    /// Whether the character, whose model is `target`, can play the clips of the humanoid `source`.
    virtual bool canPlay(const Character& character, const SharedModel& target, const SharedModel& source) const = 0;

    /// A clip of `source`, or one for its skeleton, for the character, whose model is `target`. Null where joints are
    /// matched by name instead: the two share a skeleton, or one of them is no humanoid. Any thread may call it.
    virtual std::shared_ptr<const Clip> fitted(const Character& character, const SharedModel& target,
                                               const SharedModel& source, const Clip& clip) const = 0;

    /// The joint of the character's model that is the humanoid bone of that name, or `noJoint`.
    virtual int jointOfBone(const Character& character, const SharedModel& model, std::string_view bone) const = 0;
};

} // namespace tiltyard::inline model
