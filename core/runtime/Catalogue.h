#pragma once

#include "core/model/Project.h"
#include "core/runtime/tiltyard.h"

#include <array>
#include <span>

namespace tiltyard::runtime {

TiltyardNameId nameIdOf(std::string_view name);

/// Tells bundles apart by their header, which has their checksum.
std::uint64_t bundleIdOf(std::string_view bytes);

/// What a world needs to know of its bundle besides the project: which one it is, and its names by id.
class Catalogue {
public:
    struct Item {
        TiltyardNameId id = 0;
        std::string name;
    };

    Catalogue(const Project& project, std::string_view bundleBytes);

    std::uint64_t bundleId() const { return bundleId_; }

    /// Empty for a kind that does not exist.
    std::span<const Item> itemsOf(TiltyardItemKind kind) const;

    /// Sets `name`, or fails if no item of the kind has that id or if two have.
    TiltyardStatus findName(TiltyardItemKind kind, TiltyardNameId id, std::string& name, TiltyardError* error) const;

private:
    std::uint64_t bundleId_;
    std::array<std::vector<Item>, TILTYARD_ITEM_BUTTON + 1> items_;
};

} // namespace tiltyard::runtime
