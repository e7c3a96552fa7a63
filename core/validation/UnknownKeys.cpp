#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/validation/Validation.h"

namespace tiltyard::validation {
namespace {

/// Whether the field is still at its default, and could take the unknown key's value.
bool canAcceptValue(const ConstValueRef& record, const Field& field, const UnknownKey& unknown, const Project& project,
                    const Path& path) {
    Project scratch = project;
    return record.member(field) == record.defaultOf(field) &&
           codec::readValue(unknown.json, ValueRef(scratch).find(path)->getOrCreate().member(field));
}

Problem unknownKeyProblem(const Project& project, const ConstValueRef& record, const Path& path,
                          const UnknownKey& unknown) {
    const std::string_view nearest = codec::nearestWord(unknown.key, codec::keysOf(record.type()));
    const Field* meant = record.type().find(nearest);
    const bool isTypo = codec::isTypoOf(unknown.key, nearest) && canAcceptValue(record, *meant, unknown, project, path);
    Message label =
        isTypo ? say(TY_TEXT("Checks", "Rename it to \"%1\""), nearest) : say(TY_TEXT("Checks", "Remove the key"));
    const auto apply = [=](Project& edited) {
        const ValueRef owner = ValueRef(edited).find(path)->getOrCreate();
        if (!isTypo || codec::readValue(unknown.json, owner.member(*meant))) {
            std::erase(owner.unknownKeys(), unknown);
        }
    };
    return {Severity::Warning,
            say(TY_TEXT("Checks", "The key \"%1\" is unknown. It is kept, but does nothing. The nearest is \"%2\"."),
                codec::excerptOf(unknown.key), nearest),
            path, Fix{std::move(label), apply}};
}

} // namespace

std::vector<Problem> findUnknownKeys(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() != Kind::Record) {
            return true;
        }
        for (const UnknownKey& unknown : value.unknownKeys()) {
            if (problems.size() < maxProblemsPerCheck) {
                problems.push_back(unknownKeyProblem(project, value, path, unknown));
            }
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard::validation
