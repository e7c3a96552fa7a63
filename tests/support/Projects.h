#pragma once

#include "core/codec/ProjectJson.h"

#include <QtGlobal>

namespace tiltyard::test {

/// A project from the members of its file, without the braces, `format` and `version`. Aborts if it cannot be read.
/// `projectFrom(R"("volumes": [{"name": "lake", "shape": {"box": [4, 1, 4]}, "water": true}])")`
inline Project projectFrom(std::string_view members) {
    auto read = codec::readProject(R"({"format": "tiltyard", "version": 1, )" + std::string(members) + "\n}");
    if (!read) {
        qFatal("%s", toString(read.error().message()).c_str());
    }
    return std::move(read->project);
}

/// One record from its JSON: `recordFrom<Actor>(R"({"name": "red", "kind": "fighter"})")`.
template <class Struct>
Struct recordFrom(std::string_view json) {
    Struct record;
    if (const Status read = codec::readValue(json, ValueRef(record)); !read) {
        qFatal("%s", toString(read.error().message()).c_str());
    }
    return record;
}

} // namespace tiltyard::test
