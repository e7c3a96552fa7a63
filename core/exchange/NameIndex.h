#pragma once

#include "core/model/ConstValueRef.h"

#include <map>
#include <unordered_map>

namespace tiltyard::exchange {

/// Finds the items of a list by names that a spreadsheet or another editor may have changed the case or spacing of.
class NameIndex {
public:
    NameIndex() = default;
    explicit NameIndex(const ConstValueRef& list);

    /// The item of just that name, or else the only one that differs in no more than letter case and outer spaces.
    std::optional<std::size_t> find(const std::string& name) const;

    std::optional<std::size_t> findExactly(const std::string& name) const;

private:
    std::unordered_map<std::string, std::size_t> exact_;
    std::unordered_map<std::string, std::optional<std::size_t>> loose_;
};

/// A `NameIndex` for each list of one version of a project, made when it is first asked for.
class NameIndexes {
public:
    explicit NameIndexes(const ConstValueRef& project) : project_(project) {}

    const NameIndex& of(const Path& list);

private:
    ConstValueRef project_;
    std::map<Path, NameIndex> cache_;
};

/// Equal for two names that differ only in letter case, outer spaces or how an accent is composed.
std::string foldedName(std::string_view name);

} // namespace tiltyard::exchange
