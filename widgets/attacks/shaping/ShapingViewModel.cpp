#include "widgets/attacks/shaping/ShapingViewModel.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/melee/shaping/UpperBody.h"
#include "core/sim/Recording.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tiltyard::attacks {

std::shared_ptr<const ShapedSwing> ShapingViewModel::swing() {
    const Attack* attack = attacks_.active() && attacks_.preview().hasPreviewScenario() ? attacks_.attack() : nullptr;
    const std::optional<Path> path = attack ? attacks_.movePath() : std::nullopt;
    if (!path) {
        return nullptr;
    }
    const std::shared_ptr<const sim::WorldDef>& def = attacks_.preview().recording().latestWorldDef();
    if (def == tracedDef_ && swing_ && swing_->attack == path->index(1)) {
        return swing_;
    }
    const Actor* fighter = def->scenario().actors.find(previews::previewFighterName);
    const melee::MoveSet* moveSet = fighter ? def->combatAssets().moveSetOf(*fighter) : nullptr;
    const melee::ResolvedAttack* resolved = moveSet ? moveSet->attack(attack->name) : nullptr;
    if (!resolved) {
        return nullptr;
    }
    ShapedSwing made{.attack = path->index(1),
                     .trace = previews::traceSwing(*def, previews::previewFighterName, attack->name, true),
                     .hasArms = !melee::UpperBody(moveSet->rig(), attack->mirror).joints().empty()};
    if (resolved->shaped) {
        std::ranges::copy_if(resolved->shaped->baked(made.trace.autoPitch).errors, std::back_inserter(made.errors),
                             [](const melee::CorrectionError& error) { return !error.isMet(); });
    }
    tracedDef_ = def;
    swing_ = std::make_shared<const ShapedSwing>(std::move(made));
    return swing_;
}

const previews::SwingTrace* ShapingViewModel::ghost() {
    if (!swing() || !melee::isShaped(*attacks_.attack())) {
        return nullptr;
    }
    if (std::exchange(ghostIsFor_, swing_) == swing_) {
        return &ghost_;
    }
    const std::string& name = attacks_.attack()->name;
    Project project = tracedDef_->project();
    Attack& attack = project.attacks.edit(project.attacks.indexOf(name).value());
    attack = melee::unshaped(attack);
    constexpr double longEnough = 60;
    const Scenario alone{.name = name,
                         .duration = longEnough,
                         .actors = {*tracedDef_->scenario().actors.find(previews::previewFighterName)}};
    if (!ghostDef_ || ghostDef_->project() != project || ghostDef_->scenario() != alone ||
        ghostDef_->models() != tracedDef_->models()) {
        ghostDef_ = std::make_shared<const sim::WorldDef>(project, tracedDef_->models(), alone, tracedDef_.get());
        ghost_ = previews::traceSwing(*ghostDef_, previews::previewFighterName, name, false);
    }
    return &ghost_;
}

} // namespace tiltyard::attacks
