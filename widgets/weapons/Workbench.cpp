#include "widgets/weapons/Workbench.h"

#include "core/model/Defaults.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace tiltyard {

Workbench::Workbench(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        weapon_ = character_ = {};
        onCharacter_ = false;
        options_ = {.snap = options_.snap};
    });
    connect(&document, &Document::changed, this, [this] { follow(false); });
    connect(&document, &Document::selectionChanged, this, [this] { follow(true); });
    connect(&document, &Document::modelsChanged, this, [this] {
        rig_.reset();
        emit changed();
    });
    follow(true);
}

void Workbench::follow(bool selectionChanged) {
    const auto keepTo = [&](Followed& followed, const auto& items, std::string_view list) {
        std::optional<std::size_t> index = selectionChanged ? document_.selectedIn(list) : std::nullopt;
        index = index ? index : items.indexOf(followed.name);
        if (!index && !items.empty()) {
            index = std::min(followed.index.value_or(0), items.size() - 1);
        }
        followed = {index, index ? items[*index].name : std::string()};
    };
    keepTo(weapon_, document_.project().weapons, "weapons");
    keepTo(character_, document_.project().characters, "characters");
    if (selectionChanged && !document_.selection().empty()) {
        const std::string_view list = document_.selection().back().key(0);
        onCharacter_ = list == "characters" || (onCharacter_ && list != "weapons");
        options_.trace.reset();
    }
    if (!weapon() || options_.trace >= tracesOf(*weapon()).size()) {
        options_.trace.reset();
    }
    emit changed();
}

const Weapon* Workbench::weapon() const {
    const Items<Weapon>& weapons = document_.project().weapons;
    return weapon_.index && *weapon_.index < weapons.size() ? &weapons[*weapon_.index] : nullptr;
}

const Character* Workbench::character() const {
    const Items<Character>& characters = document_.project().characters;
    return character_.index && *character_.index < characters.size() ? &characters[*character_.index] : nullptr;
}

std::vector<std::size_t> Workbench::selectedBones() const {
    const Path list = weaponPath() / "bones";
    std::vector<std::size_t> bones;
    for (const Path& path : document_.selection()) {
        if (path.startsWith(list) && path.hasIndex(list.size())) {
            bones.push_back(path.index(list.size()));
        }
    }
    return bones;
}

void Workbench::editWeapon(const QString& name, const std::function<void(Weapon&)>& change) {
    if (weapon()) {
        document_.edit(name, [&](Project& project) { change(project.weapons.edit(*weapon_.index)); });
    }
}

void Workbench::editCharacter(const QString& name, const std::function<void(Character&)>& change) {
    if (character()) {
        document_.edit(name, [&](Project& project) { change(project.characters.edit(*character_.index)); });
    }
}

void Workbench::chooseCharacter(std::size_t index) {
    if (onCharacter()) {
        document_.select(Path("characters") / index);
    } else if (index < document_.project().characters.size()) {
        character_ = {index, document_.project().characters[index].name};
        emit changed();
    }
}

bool Workbench::hasModel() const {
    return weapon() && document_.models().find(weapon()->source);
}

std::shared_ptr<const WeaponMesh> Workbench::mesh() const {
    return weapon() ? weaponMeshOf(*weapon(), document_.models()) : nullptr;
}

const Workbench::Measured& Workbench::measured() const {
    const Weapon& now = *weapon();
    const auto surface = mesh();
    if (measured_ && measured_->mesh == surface && measured_->weapon == now) {
        return *measured_;
    }
    const bool sameParts = measured_ && measured_->mesh == surface && measured_->weapon.flipGrip == now.flipGrip &&
                           measured_->weapon.shield == now.shield;
    Anatomy parts = sameParts ? measured_->anatomy : Anatomy(*surface, now);
    parts.painted = now.strikingPart;
    measured_ = Measured{surface, now, parts, coverageOf(*surface, parts, now)};
    return *measured_;
}

const Anatomy& Workbench::anatomy() const {
    return measured().anatomy;
}

std::optional<Coverage> Workbench::coverage() const {
    return mesh() ? measured().coverage : std::nullopt;
}

const Rig& Workbench::rig() const {
    const Character& wielder = character() ? *character() : mannequin();
    if (!rig_ || rig_->character() != wielder) {
        rig_.emplace(wielder, document_.models());
    }
    return *rig_;
}

const Clip* Workbench::clip() const {
    const Clip* chosen = options_.clip.empty() ? nullptr : rig().clip(options_.clip, {.inPlace = true});
    return chosen ? chosen : rig().clip(ClipRole::Idle);
}

std::array<Layer, 1> Workbench::layers() const {
    const Clip* played = clip();
    return {Layer{played, played ? loopedTime(*played, time_) : 0}};
}

Mat4 Workbench::weaponSpace() const {
    if (!weapon()) {
        return Mat4(1);
    }
    // A file may hold a scale that the checks refuse, and the space must still have an inverse.
    const double scale = std::max(weapon()->scale, 1e-6);
    if (showsWielder()) {
        return stretched(rig().weapon(layers(), options_.hand, *weapon()), Vec3(scale));
    }
    const auto surface = mesh();
    const Bounds bounds = surface ? surface->tree.bounds() : Bounds{Vec3(0), Vec3(0)};
    return stretched({Vec3(bounds.centre().x, bounds.low.y, bounds.centre().z) * -scale}, Vec3(scale));
}

Vec3 Workbench::inWorld(const Vec3& onWeapon) const {
    return Vec3(weaponSpace() * glm::dvec4(onWeapon, 1));
}

Vec3 Workbench::onWeapon(const Vec3& inWorld) const {
    return Vec3(glm::affineInverse(weaponSpace()) * glm::dvec4(inWorld, 1));
}

std::optional<Vec3> Workbench::placeUnder(const SightLine& sight, BoneSnap snap) const {
    const auto surface = mesh();
    if (!surface) {
        const auto point = weapon() ? sight.meetPlane(inWorld(Vec3(0)), horizontal(sight.direction)) : std::nullopt;
        return point ? std::optional(glm::round(onWeapon(*point) * 1e3) / 1e3 + 0.0) : std::nullopt;
    }
    const double past =
        glm::distance(sight.origin, inWorld(surface->tree.bounds().centre())) + 2 * surface->size * weapon()->scale;
    return snapBone(*surface, anatomy(), {onWeapon(sight.origin), onWeapon(sight.at(past))}, snap,
                    0.015 * surface->size);
}

Bounds Workbench::extent() const {
    Bounds bounds;
    if (showsWielder()) {
        bounds = uprightCapsule(Vec3(0), rig().character().radius, rig().character().height).bounds();
    } else if (const auto surface = mesh()) {
        bounds = Bounds::between(inWorld(surface->tree.bounds().low), inWorld(surface->tree.bounds().high));
    } else {
        bounds = Bounds::between({-0.2, 0, -0.2}, {0.2, 1, 0.2});
        for (const Bone& bone : weapon() ? weapon()->bones : std::vector<Bone>()) {
            bounds.include(inWorld(bone.position));
        }
    }
    return bounds;
}

} // namespace tiltyard
