#include "widgets/weapons/WeaponsViewModel.h"

#include "core/model/Defaults.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace tiltyard::weapons {

WeaponsViewModel::WeaponsViewModel(document::Document& document) : document_(document) {
    connect(&document, &document::Document::replaced, this, [this] {
        weapon_ = character_ = {};
        editingCharacter_ = false;
        options_ = {.snap = options_.snap, .characterView = options_.characterView};
    });
    connect(&document, &document::Document::changed, this, [this] { syncToDocument(false); });
    connect(&document, &document::Document::selectionChanged, this, [this] { syncToDocument(true); });
    connect(&document, &document::Document::modelsChanged, this, [this] {
        rig_.reset();
        emit changed();
    });
    syncToDocument(true);
}

void WeaponsViewModel::syncToDocument(bool selectionChanged) {
    const auto track = [&](TrackedItem& tracked, const auto& items, std::string_view list) {
        std::optional<std::size_t> index = selectionChanged ? document_.selectedIn(list) : std::nullopt;
        index = index ? index : items.indexOf(tracked.name);
        if (!index && !items.empty()) {
            index = std::min(tracked.index.value_or(0), items.size() - 1);
        }
        tracked = {index, index ? items[*index].name : std::string()};
    };
    track(weapon_, document_.project().weapons, "weapons");
    track(character_, document_.project().characters, "characters");
    if (selectionChanged && !document_.selection().empty()) {
        const std::string_view list = document_.selection().back().key(0);
        editingCharacter_ = list == "characters" || (editingCharacter_ && list != "weapons");
        options_.trace.reset();
    }
    if (!weapon() || options_.trace >= tracesOf(*weapon()).size()) {
        options_.trace.reset();
    }
    emit changed();
}

const Weapon* WeaponsViewModel::weapon() const {
    const Items<Weapon>& weapons = document_.project().weapons;
    return weapon_.index && *weapon_.index < weapons.size() ? &weapons[*weapon_.index] : nullptr;
}

const Character* WeaponsViewModel::character() const {
    const Items<Character>& characters = document_.project().characters;
    return character_.index && *character_.index < characters.size() ? &characters[*character_.index] : nullptr;
}

std::vector<std::size_t> WeaponsViewModel::selectedBones() const {
    const Path list = weaponPath() / "bones";
    std::vector<std::size_t> bones;
    for (const Path& path : document_.selection()) {
        if (path.startsWith(list) && path.hasIndex(list.size())) {
            bones.push_back(path.index(list.size()));
        }
    }
    return bones;
}

void WeaponsViewModel::editWeapon(const QString& name, const std::function<void(Weapon&)>& change) {
    if (weapon()) {
        document_.edit(name, [&](Project& project) { change(project.weapons.edit(*weapon_.index)); });
    }
}

void WeaponsViewModel::editCharacter(const QString& name, const std::function<void(Character&)>& change) {
    if (character()) {
        document_.edit(name, [&](Project& project) { change(project.characters.edit(*character_.index)); });
    }
}

void WeaponsViewModel::selectCharacter(std::size_t index) {
    if (isEditingCharacter()) {
        document_.select(Path("characters") / index);
    } else if (index < document_.project().characters.size()) {
        character_ = {index, document_.project().characters[index].name};
        emit changed();
    }
}

bool WeaponsViewModel::hasModel() const {
    return weapon() && document_.models().find(weapon()->source);
}

std::shared_ptr<const authoring::WeaponMesh> WeaponsViewModel::mesh() const {
    return weapon() ? authoring::weaponMeshOf(*weapon(), document_.models()) : nullptr;
}

const WeaponsViewModel::MeshAnalysis& WeaponsViewModel::analysis() const {
    const Weapon& now = *weapon();
    const auto surface = mesh();
    if (analysis_ && analysis_->mesh == surface && analysis_->weapon == now) {
        return *analysis_;
    }
    const bool sameParts = analysis_ && analysis_->mesh == surface && analysis_->weapon.flipGrip == now.flipGrip &&
                           analysis_->weapon.shield == now.shield;
    authoring::WeaponParts parts = sameParts ? analysis_->weaponParts : authoring::WeaponParts(*surface, now);
    parts.paintStamps = now.strikingPart;
    analysis_ = MeshAnalysis{surface, now, parts, authoring::coverageOf(*surface, parts, now)};
    return *analysis_;
}

const authoring::WeaponParts& WeaponsViewModel::weaponParts() const {
    return analysis().weaponParts;
}

std::optional<authoring::Coverage> WeaponsViewModel::coverage() const {
    return mesh() ? analysis().coverage : std::nullopt;
}

const Rig& WeaponsViewModel::rig() const {
    const Character& wielder = character() ? *character() : mannequin();
    if (!rig_ || rig_->character() != wielder) {
        rig_.emplace(wielder, document_.models());
        humanoidMap_.reset();
    }
    return *rig_;
}

const retarget::HumanoidMap& WeaponsViewModel::humanoidMap() const {
    const Rig& wielder = rig();
    if (!humanoidMap_) {
        humanoidMap_ = wielder.hasModel() ? retarget::mapHumanoid(wielder.model(), wielder.character().humanoid)
                                          : retarget::HumanoidMap();
    }
    return *humanoidMap_;
}

const Clip* WeaponsViewModel::clip() const {
    if (characterView() == CharacterView::Skeleton) {
        return nullptr;
    }
    const ClipVariant variant{.inPlace = characterView() != CharacterView::Fit};
    const Clip* chosen = options_.clip.empty() ? nullptr : rig().clip(options_.clip, variant);
    return chosen ? chosen : rig().clip(ClipRole::Idle);
}

std::array<Layer, 1> WeaponsViewModel::layers() const {
    const Clip* played = clip();
    return {Layer{played, played ? loopedTime(*played, time_) : 0}};
}

Mat4 WeaponsViewModel::weaponToWorld() const {
    if (!weapon()) {
        return Mat4(1);
    }
    // A file may hold a scale that the checks reject, and the matrix must still be invertible.
    const double scale = std::max(weapon()->scale, 1e-6);
    if (showsWielder()) {
        return render::scaledMatrix(rig().weapon(layers(), hand(), *weapon()), Vec3(scale));
    }
    const auto surface = mesh();
    const Bounds bounds = surface ? surface->tree.bounds() : Bounds{Vec3(0), Vec3(0)};
    return render::scaledMatrix({Vec3(bounds.centre().x, bounds.low.y, bounds.centre().z) * -scale}, Vec3(scale));
}

Vec3 WeaponsViewModel::toWorld(const Vec3& localPoint) const {
    return Vec3(weaponToWorld() * glm::dvec4(localPoint, 1));
}

Vec3 WeaponsViewModel::toLocal(const Vec3& worldPoint) const {
    return Vec3(glm::affineInverse(weaponToWorld()) * glm::dvec4(worldPoint, 1));
}

std::optional<Vec3> WeaponsViewModel::positionUnder(const render::PickRay& pickRay, authoring::BoneSnap snap) const {
    const auto surface = mesh();
    if (!surface) {
        const auto point =
            weapon() ? pickRay.intersectPlane(toWorld(Vec3(0)), horizontal(pickRay.direction)) : std::nullopt;
        return point ? std::optional(glm::round(toLocal(*point) * 1e3) / 1e3 + 0.0) : std::nullopt;
    }
    const double rayLength =
        glm::distance(pickRay.origin, toWorld(surface->tree.bounds().centre())) + 2 * surface->size * weapon()->scale;
    return authoring::snapBone(*surface, weaponParts(), {toLocal(pickRay.origin), toLocal(pickRay.at(rayLength))}, snap,
                               0.015 * surface->size);
}

Bounds WeaponsViewModel::worldBounds() const {
    Bounds bounds;
    if (showsWielder()) {
        bounds = uprightCapsule(Vec3(0), rig().character().radius, rig().character().height).bounds();
        if (characterView() == CharacterView::Fit) {
            bounds.include(sourcePosition() - Vec3(rig().character().radius, 0, 0));
        }
    } else if (const auto surface = mesh()) {
        bounds = Bounds::between(toWorld(surface->tree.bounds().low), toWorld(surface->tree.bounds().high));
    } else {
        bounds = Bounds::between({-0.2, 0, -0.2}, {0.2, 1, 0.2});
        for (const Bone& bone : weapon() ? weapon()->bones : std::vector<Bone>()) {
            bounds.include(toWorld(bone.position));
        }
    }
    return bounds;
}

} // namespace tiltyard::weapons
