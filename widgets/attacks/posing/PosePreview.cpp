#include "widgets/attacks/posing/PosePreview.h"

namespace tiltyard::attacks {

Attack asKeyed(const Attack& attack) {
    return {.name = attack.name,
            .clip = attack.clip,
            .rate = attack.rate,
            .windows = attack.windows,
            .blend = 0,
            .damageScale = attack.damageScale,
            .windUpRate = attack.windUpRate,
            .strikeRate = attack.strikeRate,
            .recoveryRate = attack.recoveryRate};
}

previews::MovePreview makePosePreview(Project project, const ModelSet& models, previews::MovePreviewRequest request) {
    // The other moves never play, and each would be resolved again at every step of a drag.
    const Attack played = asKeyed(*project.attacks.find(request.move));
    project.attacks = {played};
    project.guards = {};
    request.cell.physics = MovementMode::Ground;
    request.cell.movement = Movement::Still;
    request.opponent = {};
    previews::MovePreview preview = previews::makeMovePreview(project, models, request);

    Items<Actor>& actors = preview.scenario.actors;
    const double ahead = request.opponentBody.distance.value_or(0.75 * characterOf(project, request.loadout).height);
    for (std::size_t i = 0; i < actors.size(); ++i) {
        const bool isFighter = actors[i].name == previews::previewFighterName;
        actors.edit(i).position = {0, 0, isFighter ? 0 : ahead};
        actors.edit(i).yaw = isFighter ? 0 : 180;
    }
    return preview;
}

} // namespace tiltyard::attacks
