#pragma once

#include "core/melee/shaping/SwingBaker.h"
#include "core/previews/SwingTrace.h"

#include <memory>

namespace tiltyard::attacks {

class AttacksViewModel;

/// What the previewed attack's shape comes to.
struct ShapedSwing {
    std::size_t attack = 0; ///< Its index in the project.
    previews::SwingTrace trace;
    std::vector<melee::CorrectionError> errors; ///< Of the corrections that are not met.
    bool hasArms = false;                       ///< Without, its shape has no effect on this character.
};

/// Simulates the previewed swing to its end, so that its ribbon and its outcome show whatever time the viewport does.
/// It works only when asked, and once for each version of the preview.
class ShapingViewModel {
public:
    explicit ShapingViewModel(AttacksViewModel& attacks) : attacks_(attacks) {}

    AttacksViewModel& attacks() const { return attacks_; }

    /// Null unless one of the project's attacks is previewed, on a character that has its clip.
    std::shared_ptr<const ShapedSwing> swing();

    /// The same swing with no aim and no correction. Null if it has none anyway.
    const previews::SwingTrace* ghost();

private:
    AttacksViewModel& attacks_;
    std::shared_ptr<const sim::WorldDef> tracedDef_;
    std::shared_ptr<const ShapedSwing> swing_;
    std::shared_ptr<const sim::WorldDef> ghostDef_;
    std::shared_ptr<const ShapedSwing> ghostIsFor_;
    previews::SwingTrace ghost_;
};

} // namespace tiltyard::attacks
