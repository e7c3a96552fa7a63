#include "core/checks/CheckProject.h"

#include "core/checks/KeysWithoutEffect.h"
#include "core/checks/characters/CharacterChecks.h"
#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/level/LevelChecks.h"
#include "core/checks/moves/MoveChecks.h"
#include "core/checks/routes/RouteChecks.h"
#include "core/checks/tables/TableChecks.h"
#include "core/checks/weapons/WeaponChecks.h"
#include "core/validation/Validation.h"

namespace tiltyard::checks {
namespace {

std::vector<validation::Check> allChecks(const io::CancelCheck& cancelled) {
    std::vector<validation::Check> all = validation::errorChecks();
    all.push_back({.id = "unknown-key", .run = validation::findUnknownKeys, .needsValidProject = false});
    all.push_back({.id = "no-effect", .run = findKeysWithoutEffect});
    for (const auto& group : {levelChecks(cancelled), weaponChecks(), characterChecks(), tableChecks(), moveChecks(),
                              flyerChecks(), routeChecks()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

} // namespace

std::vector<Problem> checkProject(const Project& project, const ModelSet& models, const io::CancelCheck& cancelled) {
    return validation::runChecks(allChecks(cancelled), project, models, cancelled);
}

std::vector<Problem> runCheck(std::string_view id, const Project& project, const ModelSet& models,
                              const io::CancelCheck& cancelled) {
    std::vector<validation::Check> chosen = allChecks(cancelled);
    std::erase_if(chosen, [id](const validation::Check& check) { return check.id != id; });
    return validation::runChecks(chosen, project, models, cancelled);
}

} // namespace tiltyard::checks
