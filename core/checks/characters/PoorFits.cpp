#include "core/checks/characters/CharacterChecks.h"
#include "core/retarget/FitReport.h"
#include "core/retarget/Retargeter.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>
#include <set>

namespace tiltyard::checks {
namespace {

Number inCentimetres(double metres) {
    return {100 * metres, 0};
}

/// The worst thing about a fit, other than the blade's direction.
std::optional<Message> faultOfFit(const retarget::FitReport& fit) {
    if (fit.offHandGap.value_or(0) > retarget::goodOffHandGap) {
        return say(TY_TEXT("Characters", "the off hand is %1 cm from the grip"),
                   inCentimetres(fit.offHandGap.value_or(0)));
    }
    if (fit.bladeInBody > retarget::goodBladeInBody) {
        return say(TY_TEXT("Characters", "a long blade goes %1 cm into the head or trunk"),
                   inCentimetres(fit.bladeInBody));
    }
    if (fit.footGap > retarget::goodFootGap) {
        return say(TY_TEXT("Characters", "a planted foot is %1 cm from the ground"), inCentimetres(fit.footGap));
    }
    if (fit.footSlide > retarget::goodFootSlide) {
        return say(TY_TEXT("Characters", "a planted foot slides %1 cm"), inCentimetres(fit.footSlide));
    }
    return std::nullopt;
}

/// The clips of the attacks and guards that the scenarios give to the character.
std::set<std::string> clipsPlayedBy(const Project& project, const validation::MoveUsers& users,
                                    const std::string& character) {
    std::set<std::string> clips;
    const auto add = [&](RuleKind kind, const auto& moves) {
        for (const auto& move : moves) {
            if (std::ranges::count(users.loadoutsFor(kind, move.name), character, &Loadout::character) > 0) {
                clips.insert(move.clip);
            }
        }
    };
    add(RuleKind::Attack, project.attacks);
    add(RuleKind::Guard, project.guards);
    return clips;
}

Problem socketProblem(const Rig& rig, std::size_t index, double error) {
    const Socket guessed =
        retarget::guessSocket(rig.model(), retarget::mapHumanoid(rig.model(), rig.character().humanoid),
                              BodySide::Right, rig.character().scale);
    return {
        .message =
            say(TY_TEXT("Characters", "The right socket of %1 does not point out of its fist, so in fitted clips the "
                                      "blade is %2 degrees off."),
                rig.character().name, Number{error, 0}),
        .path = Path("characters") / index / "sockets" / "right",
        .fix = Fix{say(TY_TEXT("Characters", "Put the socket in the fist")),
                   [index, guessed](Project& fixed) { fixed.characters.edit(index).sockets.right = guessed; }},
    };
}

} // namespace

std::vector<Problem> findPoorFits(const Project& project, const ModelSet& models) {
    const validation::MoveUsers users(project, models);
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        if (character.clipSources.empty() && project.keyedClips.empty()) {
            continue;
        }
        const Rig& rig = users.rigs().at(character.name);
        double bladeError = 0;
        for (const std::string& clip : clipsPlayedBy(project, users, character.name)) {
            const std::optional<retarget::FitReport> fit = retarget::measureFit(rig, clip);
            if (!fit) {
                continue;
            }
            bladeError = std::max(bladeError, fit->bladeError);
            if (const std::optional<Message> fault = faultOfFit(*fit)) {
                const auto place =
                    std::ranges::find(character.clipSources, fit->source) - character.clipSources.begin();
                const std::optional<std::size_t> keyed = project.keyedClips.indexOf(rig.originOf(clip).clip->name);
                problems.push_back(
                    {.message = say(TY_TEXT("Characters", "The clip \"%1\" fits %2 poorly: %3."), clip, character.name,
                                    *fault),
                     .path = keyed ? Path("keyedClips") / *keyed
                                   : Path("characters") / index / "clipSources" / static_cast<std::size_t>(place)});
            }
        }
        if (bladeError > retarget::goodBladeError) {
            problems.push_back(socketProblem(rig, index, bladeError));
        }
    }
    return problems;
}

} // namespace tiltyard::checks
