#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"

namespace tiltyard {
namespace {

/// Whether the field is still at its default, and could take the unknown key's value.
bool canTake(const View& record, const Field& field, const UnknownKey& unknown, const Project& project,
             const Path& path) {
    Project trial = project;
    return record.member(field) == record.defaultOf(field) &&
           readValue(unknown.json, Slot(trial).find(path)->present().member(field));
}

Problem unknownKeyProblem(const Project& project, const View& record, const Path& path, const UnknownKey& unknown) {
    const std::string_view nearest = nearestWord(unknown.key, keysOf(record.type()));
    const Field* meant = record.type().find(nearest);
    const bool slip = isSlipOf(unknown.key, nearest) && canTake(record, *meant, unknown, project, path);
    Message label =
        slip ? say(TY_TEXT("Checks", "Rename it to \"%1\""), nearest) : say(TY_TEXT("Checks", "Remove the key"));
    const auto apply = [=](Project& edited) {
        const Slot owner = Slot(edited).find(path)->present();
        if (!slip || readValue(unknown.json, owner.member(*meant))) {
            std::erase(owner.unknownKeys(), unknown);
        }
    };
    return {Severity::Warning,
            say(TY_TEXT("Checks", "The key \"%1\" is unknown. It is kept, but does nothing. The nearest is \"%2\"."),
                excerptOf(unknown.key), nearest),
            path, Fix{std::move(label), apply}};
}

} // namespace

std::vector<Problem> unknownKeysIn(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    walk(View(project), [&](const View& value, const Path& path) {
        if (value.kind() != Kind::Record) {
            return true;
        }
        for (const UnknownKey& unknown : value.unknownKeys()) {
            if (problems.size() < mostProblemsOfOneKind) {
                problems.push_back(unknownKeyProblem(project, value, path, unknown));
            }
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard
