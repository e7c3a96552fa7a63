#include "core/runtime/Catalogue.h"

#include "core/runtime/Boundary.h"
#include "core/runtime/Bundle.h"
#include "core/runtime/snapshot/Bytes.h"

#include <algorithm>

namespace tiltyard::runtime {
namespace {

template <class Record>
std::vector<Catalogue::Item> catalogueOf(const Items<Record>& records) {
    std::vector<Catalogue::Item> items;
    for (const Record& record : records) {
        items.push_back({nameIdOf(record.name), record.name});
    }
    return items;
}

std::vector<Catalogue::Item> buttonCatalogueOf(const Project& project) {
    std::vector<Catalogue::Item> items;
    const auto add = [&](const std::string& button) {
        if (!button.empty() && std::ranges::count(items, button, &Catalogue::Item::name) == 0) {
            items.push_back({nameIdOf(button), button});
        }
    };
    add(attackButton);
    add(dodgeButton);
    for (const AttackTable& table : project.tables) {
        for (const auto& rule : table.attacks) {
            add(rule.button);
        }
    }
    for (const Attack& attack : project.attacks) {
        for (const auto& link : attack.links) {
            add(link.button);
        }
    }
    return items;
}

} // namespace

TiltyardNameId nameIdOf(std::string_view name) {
    TiltyardNameId hash = 0x811c9dc5U;
    for (const char byte : name) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193U;
    }
    return name.empty() ? 0 : std::max<TiltyardNameId>(hash, 1);
}

std::uint64_t bundleIdOf(std::string_view bytes) {
    return hashOfBytes(bytes.substr(0, bundleHeaderSize));
}

Catalogue::Catalogue(const Project& project, std::string_view bundleBytes)
    : bundleId_(bundleIdOf(bundleBytes)),
      items_{catalogueOf(project.characters), catalogueOf(project.weapons), catalogueOf(project.flyers),
             catalogueOf(project.attacks),    catalogueOf(project.guards),  catalogueOf(project.stances),
             catalogueOf(project.meters),     buttonCatalogueOf(project)} {}

std::span<const Catalogue::Item> Catalogue::itemsOf(TiltyardItemKind kind) const {
    if (kind < 0 || kind >= std::ssize(items_)) {
        return {};
    }
    return items_[static_cast<std::size_t>(kind)];
}

TiltyardStatus Catalogue::findName(TiltyardItemKind kind, TiltyardNameId id, std::string& name,
                                   TiltyardError* error) const {
    constexpr std::array kinds{"character", "weapon", "flyer type", "attack", "guard", "stance", "meter", "button"};
    const std::span<const Item> items = itemsOf(kind);
    const auto found = std::ranges::find(items, id, &Item::id);
    if (found == items.end()) {
        return failUnknownId(error, kinds[static_cast<std::size_t>(kind)], id);
    }
    if (const auto other = std::ranges::find(found + 1, items.end(), id, &Item::id); other != items.end()) {
        return failWith(
            error, TILTYARD_BAD_ARGUMENT,
            toString(say(Text{"", "\"%1\" and \"%2\" have the same id. Rename one."}, found->name, other->name)));
    }
    name = found->name;
    return TILTYARD_OK;
}

} // namespace tiltyard::runtime
