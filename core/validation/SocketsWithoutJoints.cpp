#include "core/io/ImportGuesses.h"
#include "core/model/Rig.h"
#include "core/validation/Validation.h"

#include <algorithm>

namespace tiltyard::validation {
namespace {

bool holdsAnything(const Project& project, const Character& character, Hand hand) {
    return std::ranges::any_of(project.scenarios, [&](const Scenario& scenario) {
        return std::ranges::any_of(scenario.actors, [&](const Actor& actor) {
            return actor.character == character.name && !(hand == Hand::Left ? actor.offhand : actor.weapon).empty();
        });
    });
}

} // namespace

std::vector<Problem> findSocketsWithoutJoints(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        const SharedModel model = models.find(character.source);
        if (!model) {
            continue;
        }
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            const auto side = hand == Hand::Left ? &Sockets::left : &Sockets::right;
            const std::string& joint = (character.sockets.*side).joint;
            Problem problem{.path = Path("characters") / index / "sockets" / (hand == Hand::Left ? "left" : "right") /
                                    "joint"};
            if (!joint.empty() && model->skeleton.find(joint) == noJoint) {
                problem.severity = Severity::Error;
                problem.message =
                    say(TY_TEXT("Weapons", "The model has no joint %1. Choose the joint of the hand."), joint);
            } else if (joint.empty() && holdsAnything(project, character, hand) &&
                       Rig(character, models).socketJoint(hand) == noJoint) {
                problem.message = say(TY_TEXT("Weapons", "This socket names no joint, so the weapon lies at the feet "
                                                         "of %1. Choose the joint of the hand."),
                                      character.name);
            } else {
                continue;
            }
            if (const Socket guess = io::guessCharacter(*model, character.source).sockets.*side; !guess.joint.empty()) {
                problem.fix = Fix{say(TY_TEXT("Weapons", "Use the joint %1"), guess.joint), [=](Project& fixed) {
                                      Socket& socket = fixed.characters.edit(index).sockets.*side;
                                      socket = {guess.joint, guess.position, guess.rotation, socket.unknown};
                                  }};
            }
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace tiltyard::validation
